"""Real voices and a real small language model."""

import subprocess

import httpx
import pytest

from support.environment import environment, studio_downloads
from support.fake_site import FakeSite
from support.prepared import prepared
from support.processes import earshot, reserved_port, running
from support.waiting import eventually


def offline_pip():
    # Python compiles the few modules that Piper uses when it first runs.
    return {"PIP_NO_INDEX": "1", "PIP_COMPILE": "false", "PIP_FIND_LINKS": str(studio_downloads() / "wheels")}


def podcast(*arguments, **variables):
    """Runs `earshot podcast` to its end."""
    return earshot("podcast", *arguments, seconds=900, **offline_pip() | variables)


@pytest.fixture(scope="session")
def models():
    """A data folder's models/, after Earshot itself has installed Piper and two English voices there."""

    def fill(folder):
        (folder / "script.txt").write_text("Ann: Hello.\nBob: Goodbye.\n")
        with FakeSite() as hub:
            flags = ["--data", folder, "--out", folder / "out", "--voice-hub", f"{hub.url}/hub"]
            result = podcast("--script", folder / "script.txt", *flags)
        assert result.returncode == 0, result.stderr
        assert "espeak" not in result.stdout, result.stderr

    return prepared("piper", fill) / "models"


@pytest.fixture(scope="session")
def ollama_port():
    with reserved_port() as port:
        yield port


@pytest.fixture(scope="session")
def ollama(tmp_path_factory, ollama_port):
    """The writer's settings for a real Ollama that has SmolLM2-135M."""
    host = f"127.0.0.1:{ollama_port}"
    home = tmp_path_factory.mktemp("ollama")
    variables = environment(HOME=str(home), OLLAMA_HOST=host, OLLAMA_MODELS=str(home), OLLAMA_NO_CLOUD="1")
    program = studio_downloads() / "ollama/bin/ollama"
    if not program.exists():
        pytest.skip("scripts/test could not install Ollama without micromamba.")

    def answers():
        try:
            return httpx.get(f"http://{host}", trust_env=False).is_success
        except httpx.TransportError:
            return False

    with (home / "log").open("wb") as log, running([program, "serve"], env=variables, stdout=log, stderr=log):
        eventually(answers)
        # With more threads, each spins while another waits for the processor.
        parameters = "PARAMETER seed 1\nPARAMETER num_thread 1\n"
        (home / "Modelfile").write_text(f"FROM {studio_downloads() / 'SmolLM2-135M-Instruct'}\n{parameters}")
        create = [program, "create", "smollm2", "-q", "q8_0", "-f", home / "Modelfile"]
        subprocess.run(create, env=variables, check=True, capture_output=True)
        yield {"address": f"http://{host}/v1", "model": "smollm2"}
