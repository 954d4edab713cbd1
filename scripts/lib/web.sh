# shellcheck shell=bash
# Builds the web app from Debian's packages, with no package manager of its own.
# shellcheck source=scripts/lib/wasm.sh
source "$(dirname "${BASH_SOURCE[0]}")/wasm.sh"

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

# Bundles the app into the folder $1, which it replaces. With "true" as $2, it has the tools for debugging.
bundle_web() (
    local out=$1 files build
    local options=(--bundle --minify --preserve-symlinks "--target=es2022,safari16" --log-level=warning)
    options+=("--define:DEBUG=${2:-false}")
    say "Bundling the web app"
    rm -rf "$out"
    mkdir -p "$out"
    cp "$wasm_module" "$root/web/src/generated/core.wasm"
    cp "$root"/web/public/* "$out"

    esbuild "$root/web/src/app/main.tsx" "${options[@]}" --format=esm --jsx=automatic --charset=utf8 \
        --define:process.env.NODE_ENV='"production"' --loader:.wasm=file --loader:.svg=dataurl \
        --entry-names='[name]-[hash]' --outdir="$out/assets"

    # The guide to HTTPS stays out of the service worker's list, so that it always shows the present certificate.
    esbuild "$root/web/src/trust/main.tsx" "${options[@]}" --format=esm --jsx=automatic --charset=utf8 \
        --define:process.env.NODE_ENV='"production"' --loader:.svg=dataurl --outdir="$out/trust"
    cp "$root/web/trust.html" "$out/trust/index.html"
    cp "$out/icon.svg" "$out/trust"

    cd "$out"
    sed -e "s|%SCRIPT%|$(echo assets/*.js)|" -e "s|%STYLES%|$(echo assets/*.css)|" \
        -e "s|%CORE%|$(echo assets/*.wasm)|" "$root/web/index.html" >index.html

    files=$(printf '"%s",' assets/* ./*.webmanifest ./*.svg)
    build=$(cat index.html ./*.webmanifest ./*.svg | sha256sum | cut -c1-16)
    esbuild "$root/web/src/worker/worker.ts" "${options[@]}" \
        --define:FILES="[$files\"./\"]" --define:BUILD="\"$build\"" \
        --define:CORE="\"$(echo assets/*.wasm)\"" --outfile=worker.js
    brotli assets/*
)
