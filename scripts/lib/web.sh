# shellcheck shell=bash
# Builds the web app from Debian's packages, with no package manager of its own.
# shellcheck source=scripts/lib/wasm.sh
source "$(dirname "${BASH_SOURCE[0]}")/wasm.sh"

web_languages=(en zh-Hans zh-Hant)

# Lays out what the app imports: Debian's libraries, and the types that the Swift declarations give.
# $1 is the folder that holds the built generator.
prepare_web() {
    local modules=$root/web/node_modules generated=$root/web/src/generated name
    mkdir -p "$modules" "$generated"
    for name in react react-dom scheduler csstype @types; do
        ln -sfn "/usr/share/nodejs/$name" "$modules/$name"
    done
    ln -sfn /usr/share/bootstrap-icons/svg "$modules/bootstrap-icons"
    "$1/earshot-typescript" >"$generated/swift.ts"
}

# Converts Simplified Chinese on standard input to Traditional, with Taiwan's phrases.
to_traditional() {
    opencc -c s2twp | LC_ALL=C.UTF-8 sed -E -f "$root/web/traditional.sed"
}

# Copies the app's sources into the folder $1, with the Chinese strings in Traditional characters.
copy_in_traditional() {
    local file
    cp -R "$root/web/src" "$root"/web/*.json "$1"
    ln -s "$root/web/node_modules" "$1/node_modules"
    while read -r file; do
        to_traditional <"$root/web/$file" >"$1/$file"
    done < <(cd "$root/web" && find src -name zh.ts -o -name '*.zh.ts')
}

# Prints a JSON object that maps each language to its script in the folder $1.
scripts_by_language() {
    local language
    echo "{$(for language in "${web_languages[@]}"; do
        echo "\"$language\":\"$(echo "$1/$language"-*.js)\""
    done | paste -sd,)}"
}

# Bundles the page whose code starts at src/$1 into the folder $2: a script for each language, one style sheet,
# and the start script that picks the language. $3 holds the Traditional sources. The rest are options for esbuild.
bundle_page() {
    local entry=$1 folder=$2 traditional=$3 language sources styles
    shift 3
    for language in "${web_languages[@]}"; do
        sources=$root/web
        if [[ $language == zh-Hant ]]; then sources=$traditional; fi
        # File names are hashed with their relative paths, which must not depend on the temporary folder.
        env -C "$sources" esbuild "src/$entry" "$@" --format=esm --jsx=automatic --charset=utf8 \
            --define:process.env.NODE_ENV='"production"' --define:APP_LANGUAGE="\"$language\"" \
            --loader:.wasm=file --loader:.svg=dataurl --entry-names="$language-[hash]" --outdir="$PWD/$folder"
    done
    # The styles are the same in every language.
    styles=$(echo "$folder"/en-*.css)
    mv "$styles" "${styles/\/en-//styles-}"
    rm "$folder"/zh-*.css
    esbuild "$root/web/src/start.ts" "$@" --define:SCRIPTS="$(scripts_by_language "$folder")" \
        --entry-names='[name]-[hash]' --outdir="$folder"
}

# Prints the page $1, with the names of its files in the folder $2 filled in.
fill_page() {
    sed -e "s|%START%|$(echo "$2"/start-*.js)|" -e "s|%STYLES%|$(echo "$2"/*.css)|" \
        -e "s|%CORE%|$(echo "$2"/*.wasm)|" "$1"
}

# Bundles the app into the folder $1, which it replaces. With "true" as $2, it has the tools for debugging.
bundle_web() (
    local out=$1 traditional files build
    local options=(--bundle --minify --preserve-symlinks "--target=es2022,safari16" --log-level=warning)
    options+=("--define:DEBUG=${2:-false}")
    say "Bundling the web app"
    rm -rf "$out"
    mkdir -p "$out"
    cp "$wasm_module" "$root/web/src/generated/core.wasm"
    cp "$root"/web/public/* "$out"
    cd "$out"

    traditional=$(mktemp -d)
    # shellcheck disable=SC2064 # The variable is local, so it is expanded now.
    trap "rm -rf '$traditional'" EXIT
    copy_in_traditional "$traditional"

    bundle_page app/main.tsx assets "$traditional" "${options[@]}"
    fill_page "$root/web/index.html" assets >index.html

    # The guide to HTTPS stays out of the service worker's list, so that it always shows the present certificate.
    bundle_page trust/main.tsx trust "$traditional" "${options[@]}"
    fill_page "$root/web/trust.html" trust >trust/index.html
    cp icon.svg trust

    files=$(printf '"%s",' assets/start-*.js assets/*.css assets/*.wasm ./*.webmanifest ./*.svg)
    build=$(cat index.html ./*.webmanifest ./*.svg | sha256sum | cut -c1-16)
    esbuild "$traditional/src/worker/worker.ts" "${options[@]}" \
        --define:FILES="[$files\"./\"]" --define:BUILD="\"$build\"" \
        --define:CORE="\"$(echo assets/*.wasm)\"" --define:SCRIPTS="$(scripts_by_language assets)" \
         --outfile=worker.js
    brotli assets/*
)
