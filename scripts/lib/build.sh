# shellcheck shell=bash
# The steps that make the programs and the web app in dist/.
# shellcheck source=scripts/lib/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"
# shellcheck source=scripts/lib/web.sh
source "$(dirname "${BASH_SOURCE[0]}")/web.sh"

optimised=(--package-path "$root" -c release -debug-info-format none -Xswiftc -use-ld=lld)
product_folder=$root/.build/product

# Builds the program $1, so that it runs on a machine without Swift.
build_program() {
    swift_build "${optimised[@]}" --scratch-path "$product_folder" --static-swift-stdlib --product "$1"
    install_programs "$product_folder/release/$1"
}

install_programs() {
    install -D --strip --target-directory "$root/dist/bin" "$@"
}

generate_typescript() {
    # The generator runs only once, and optimising the core for it would take over a minute.
    swift_build --package-path "$root" --scratch-path "$root/.build/generator" -debug-info-format none \
        --product earshot-typescript
    prepare_web "$root/.build/generator/debug"
}

# With "true" as $1, it has the tools for debugging.
build_web_app() {
    build_wasm
    generate_typescript
    bundle_web "$root/dist/share/earshot/web" "$1"
}
