# shellcheck shell=bash
# Builds the client core as Embedded Swift for Wasm.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

wasm_module=$root/.build/wasm/release/EarshotWasm.wasm

build_wasm() {
    local triple=wasm32-unknown-none-wasm resources builtins
    resources=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
    # The toolchain has no compiler runtime for Wasm, which checked 64-bit multiplication needs.
    builtins=$(dpkg -L libclang-rt-14-dev-wasm32 | grep -m 1 'builtins-wasm32\.a$')
    say "Building the core as Wasm"
    EARSHOT_CORE_ONLY=1 swift build --package-path "$root" --scratch-path "$root/.build/wasm" \
        -c release --triple "$triple" --product EarshotWasm -debug-info-format none \
        -Xswiftc -enable-experimental-feature -Xswiftc Embedded -Xswiftc -wmo -Xswiftc -Osize \
        -Xswiftc -Xfrontend -Xswiftc -disable-stack-protector \
        -Xswiftc -Xclang-linker -Xswiftc -nostdlib \
        -Xlinker --no-entry -Xlinker --strip-all -Xlinker --compress-relocations \
        -Xlinker --stack-first -Xlinker -zstack-size=1048576 \
        -Xlinker /usr/lib/wasm32-wasi/libc.a -Xlinker "$builtins" \
        -Xlinker "$resources/embedded/$triple/libswiftUnicodeDataTables.a"
    [[ -f $wasm_module ]] || fail "the build left no module at $wasm_module"
}
