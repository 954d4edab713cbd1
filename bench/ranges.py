"""Serves 512 KB ranges to 50 connections, plain and under TLS, in turn with nginx."""

import json
import re
import socket
import statistics
import subprocess
import tempfile
from pathlib import Path

from servers import earshot, running, wait_until

PAIRS = 5
SECONDS = 4
RANGE = 512 * 1024
RANGES = 60

SCRIPT = f"""
request = function()
    local start = math.random(0, {RANGES - 1}) * {RANGE}
    wrk.headers["Range"] = "bytes=" .. start .. "-" .. (start + {RANGE - 1})
    return wrk.format()
end
"""

NGINX = """
daemon off; user root; worker_processes auto; pid {folder}/nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off; sendfile on; tcp_nopush on; keepalive_requests 1000000; ssl_protocols TLSv1.2 TLSv1.3;
    client_body_temp_path {folder}; proxy_temp_path {folder}; fastcgi_temp_path {folder};
    uwsgi_temp_path {folder}; scgi_temp_path {folder};
    server {{
        listen 127.0.0.1:{plain}; listen 127.0.0.1:{tls} ssl; root {folder}/music;
        ssl_certificate {folder}/cert.pem; ssl_certificate_key {folder}/key.pem;
    }}
}}
"""


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as free:
        return int(free.getsockname()[1])


def rate(url: str, script: Path, token: str) -> float:
    command: list[str | Path] = ["wrk", "-t1", "-c50", f"-d{SECONDS}", "-s", script, url]
    report = subprocess.check_output([*command, "-H", f"Authorization: Bearer {token}"], text=True)
    if "Non-2xx" in report:
        raise RuntimeError(f"{url} refused some requests:\n{report}")
    return float(re.findall(r"Requests/sec: +([\d.]+)", report)[0])


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / "music").mkdir()
        noise = ["ffmpeg", "-v", "error", "-f", "lavfi", "-i", "anoisesrc=d=200", "-ac", "2"]
        subprocess.run([*noise, folder / "music/noise.wav"], check=True)
        key = [
            "-newkey",
            "ec",
            "-pkeyopt",
            "ec_paramgen_curve:P-256",
            "-nodes",
            "-keyout",
            f"{folder}/key.pem",
        ]
        certificate = ["openssl", "req", "-x509", "-subj", "/CN=localhost", "-out", f"{folder}/cert.pem"]
        subprocess.run([*certificate, *key], check=True, capture_output=True)
        (folder / "ranges.lua").write_text(SCRIPT)
        ports = {"http": free_port(), "https": free_port()}
        (folder / "nginx.conf").write_text(
            NGINX.format(folder=folder, plain=ports["http"], tls=ports["https"])
        )
        tls = {"EARSHOT_TLS_CERT": f"{folder}/cert.pem", "EARSHOT_TLS_KEY": f"{folder}/key.pem"}
        with (
            earshot(folder / "music", folder, waits=True, token=None, **tls) as server,
            running(["nginx", "-c", folder / "nginx.conf", "-e", "stderr"], folder / "nginx.log") as nginx,
        ):
            wait_until((folder / "nginx.pid").exists, nginx)
            (hit,) = json.loads(server.get("/api/v1/search", q="noise", scope="tracks"))["results"]
            item = json.loads(server.get(f"/api/v1/items/{hit['id']}"))
            path = f"/api/v1/items/{item['id']}/audio/{item['audioVersion']}/original"
            for scheme, port in ports.items():
                urls = server.address.replace("http", scheme) + path, f"{scheme}://127.0.0.1:{port}/noise.wav"
                pairs = [
                    [rate(url, folder / "ranges.lua", server.token) for url in urls] for _ in range(PAIRS)
                ]
                ours, theirs = map(statistics.median, zip(*pairs, strict=True))
                ratio = statistics.median(first / second for first, second in pairs)
                print(f"{scheme}: {ours:.0f} ranges a second, nginx {theirs:.0f}, median ratio {ratio:.2f}")


if __name__ == "__main__":
    main()
