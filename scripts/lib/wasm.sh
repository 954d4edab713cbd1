# shellcheck shell=bash
# Builds the client core as Embedded Swift for Wasm.
# shellcheck source=scripts/lib/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

wasm_module=$root/.build/wasm/release/EarshotWasm.wasm

wasm_triple=wasm32-unknown-none-wasm

# Prints the options for Embedded Swift as a SwiftPM toolset. Unlike -Xswiftc, a toolset does not apply to the
# generator of codecs, which runs on this machine.
wasm_toolset() {
    local resources builtins
    resources=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')
    # The toolchain has no compiler runtime for Wasm, which checked 64-bit multiplication needs.
    builtins=$(dpkg -L libclang-rt-14-dev-wasm32 | grep -m 1 'builtins-wasm32\.a$')
    cat <<JSON
{
  "schemaVersion": "1.0",
  "swiftCompiler": {
    "extraCLIOptions": [
      "-enable-experimental-feature", "Embedded", "-enable-experimental-feature", "Extern",
      "-wmo", "-Osize", "-Xfrontend", "-disable-stack-protector", "-Xclang-linker", "-nostdlib"
    ]
  },
  "linker": {
    "extraCLIOptions": [
      "--no-entry", "--strip-all", "--compress-relocations", "--stack-first", "-zstack-size=1048576",
      "/usr/lib/wasm32-wasi/libc.a", "$builtins",
      "$resources/embedded/$wasm_triple/libswiftUnicodeDataTables.a"
    ]
  }
}
JSON
}

build_wasm() {
    local scratch=$root/.build/wasm
    say "Building the core as Wasm"
    mkdir -p "$scratch"
    wasm_toolset >"$scratch/toolset.json"
    EARSHOT_CORE_ONLY=1 swift_build --package-path "$root" --scratch-path "$scratch" -c release \
        --triple "$wasm_triple" --toolset "$scratch/toolset.json" --product EarshotWasm -debug-info-format none
    [[ -f $wasm_module ]] || fail "the build left no module at $wasm_module"
}
