# shellcheck shell=bash
# Fetches the models and programs that the studio's tests and benchmarks run, so that those need no network.
# shellcheck source=scripts/lib/packages.sh
source "$(dirname "${BASH_SOURCE[0]}")/packages.sh"

studio_downloads=$tools/studio

# Fetches the files $3… of the hub's repository $2 into the folder $1.
need_hub_files() {
    local folder=$studio_downloads/$1 repository=$2 file target
    for file in "${@:3}"; do
        target=$folder/$(basename "$file")
        [[ ! -f $target ]] || continue
        say "Fetching $repository/$file"
        curl --fail --silent --show-error --location --retry 3 --create-dirs --output "$target.part" \
            "${HF_ENDPOINT:-https://huggingface.co}/$repository/resolve/main/$file"
        mv "$target.part" "$target"
    done
}

# Piper's wheels, from which Earshot installs it, and its two usual English voices.
need_piper() {
    local piper
    need_packages curl
    need_python_tools
    piper=$(grep -o 'piper-tts==[0-9.]*' "$root/Sources/Server/Studio/Voices/PiperInstallation.swift")
    if [[ ! -f $studio_downloads/wheels/$piper ]]; then
        say "Fetching $piper"
        "$tools/python/bin/pip" download --quiet --dest "$studio_downloads/wheels" "$piper"
        touch "$studio_downloads/wheels/$piper"
    fi
    need_hub_files voices rhasspy/piper-voices \
        en/en_US/{ljspeech/medium/en_US-ljspeech,john/medium/en_US-john}-medium.onnx{,.json}
}

# Ollama, and the SmolLM2 of size $1.
need_language_model() {
    need_packages curl
    if [[ ! -x $studio_downloads/ollama/bin/ollama ]]; then
        command -v micromamba >/dev/null || fail "micromamba is needed to install Ollama from conda-forge."
        say "Installing Ollama"
        micromamba create --yes --quiet --prefix "$studio_downloads/ollama" --channel conda-forge 'ollama=*=cpu*'
    fi
    need_hub_files "SmolLM2-$1-Instruct" "HuggingFaceTB/SmolLM2-$1-Instruct" \
        {config,generation_config,tokenizer,tokenizer_config,special_tokens_map}.json model.safetensors
}
