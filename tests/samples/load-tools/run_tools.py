"""Writes this folder's files afresh: what Debian's load tools and nginx make of the sample Shop, on loopback.

Needs the packages wrk, hey, apache2-utils, jmeter and nginx-light, and POOLSCOPE set to a program that is built.
"""

import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parents[1] / "cli"))
from services import Running, java, load_shop  # noqa: E402

QUERY = "/?32000"  # 40 ms of work in all

JMETER_JARS = ["/usr/share/jmeter/lib/*", "/usr/share/jmeter/lib/ext/*",
               *(f"/usr/share/java/{name}.jar" for name in (
                   "avalon-framework", "logkit", "excalibur-logger", "commons-io", "commons-lang3", "oro", "xstream",
                   "commons-collections3", "commons-logging", "commons-httpclient", "httpclient", "httpcore", "xpp3",
                   "commons-codec", "xalan2"))]

NGINX = """daemon off; pid nginx.pid; events {{}}
http {{
  log_format timed '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent '
                   '"$http_referer" "$http_user_agent" $request_time';
  log_format named '$remote_addr - $remote_user [$time_local] "$request" $status $body_bytes_sent '
                   'rt=$request_time uct="$upstream_connect_time" urt="$upstream_response_time"';
  log_format json escape=json '{{"time":"$time_iso8601","request":"$request","status":$status,'
                              '"request_time":$request_time,"upstream_response_time":"$upstream_response_time"}}';
  server {{ listen 127.0.0.1:{port}; access_log {file} {form}; location / {{ proxy_pass {service}; }} }}
}}"""

Tool = Callable[[str, Path, Path], None]


def printing(*command: str) -> Tool:
    def run(service: str, file: Path, _: Path) -> None:
        file.write_bytes(subprocess.run([*command, service + QUERY], capture_output=True, check=True).stdout)
    return run


def jmeter(*options: str) -> Tool:
    def run(service: str, file: Path, folder: Path) -> None:
        subprocess.run(["java", "-cp", ":".join(JMETER_JARS), HERE / "Plan.java", service + QUERY, file, *options],
                       cwd=folder, check=True)
    return run


def nginx(form: str) -> Tool:
    def run(service: str, file: Path, folder: Path) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (folder / "nginx.conf").write_text(NGINX.format(port=port, file=file, form=form, service=service))
        with subprocess.Popen(["/usr/sbin/nginx", "-p", folder, "-e", "stderr", "-c", "nginx.conf"]) as proxy:
            time.sleep(1)
            printing("ab", "-n120", "-c4")(f"http://127.0.0.1:{port}", folder / "ab.txt", folder)
            proxy.terminate()
    return run


TOOLS = {
    "wrk.txt": printing("wrk", "-t2", "-c8", "-d4s"),
    "wrk-latency.txt": printing("wrk", "-t2", "-c8", "-d4s", "--latency"),
    "hey.txt": printing("hey", "-n", "400", "-c", "8"),
    "hey.csv": printing("hey", "-n", "120", "-c", "4", "-o", "csv"),
    "ab.txt": printing("ab", "-n400", "-c8"),
    "jmeter-stock.jtl": jmeter(),
    "jmeter-header.jtl": jmeter("jmeter.save.saveservice.print_field_names=true"),
    "jmeter-xml.jtl": jmeter("jmeter.save.saveservice.output_format=xml"),
    "nginx-stock.log": nginx("combined"),
    "nginx-timed.log": nginx("timed"),
    "nginx-named.log": nginx("named"),
    "nginx-json.log": nginx("json"),
}


def main() -> None:
    rows = ["file,requests"]
    for name, tool in TOOLS.items():
        (HERE / name).unlink(missing_ok=True)
        with tempfile.TemporaryDirectory() as folder, Running(java("Shop", folder=folder, db=16)) as shop:
            earlier = load_shop(shop.greeting, 50, 1, 1, seed=1)["submitted"]
            tool(f"http://127.0.0.1:{shop.greeting}", HERE / name, Path(folder))
            rows.append(f"{name},{shop.stop()['submitted'] - earlier}")
    (HERE / "served.csv").write_text("\n".join(rows) + "\n")


if __name__ == "__main__":
    main()
