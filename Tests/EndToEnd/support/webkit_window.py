"""A WebKitGTK window with a persistent profile, which WebKit's own driver cannot give.

It runs under Debian's Python, which has the bindings. Each line of input is the body of an async function for
the page, as JSON, and is answered by a line of JSON.

Usage: webkit_window.py PROFILE_FOLDER URL STARTUP_SCRIPT
"""

import json
import sys

import gi

gi.require_version("Gtk", "3.0")
gi.require_version("WebKit2", "4.1")
from gi.repository import GLib, Gtk, WebKit2  # noqa: E402


def answer(view, result):
    try:
        reply = {"value": json.loads(view.call_async_javascript_function_finish(result).to_json(0) or "null")}
    except GLib.Error as error:
        reply = {"error": error.message}
    print(json.dumps(reply), flush=True)


def take_line(_source, _condition, view):
    line = sys.stdin.readline()
    if not line:
        Gtk.main_quit()
        return False
    view.call_async_javascript_function(json.loads(line), -1, None, None, None, None, answer)
    return True


def main(profile, url, script):
    data = WebKit2.WebsiteDataManager(
        base_data_directory=f"{profile}/data", base_cache_directory=f"{profile}/cache"
    )
    data.set_network_proxy_settings(WebKit2.NetworkProxyMode.NO_PROXY, None)
    view = WebKit2.WebView(web_context=WebKit2.WebContext.new_with_website_data_manager(data))
    frames, moment = WebKit2.UserContentInjectedFrames.TOP_FRAME, WebKit2.UserScriptInjectionTime.START
    view.get_user_content_manager().add_script(WebKit2.UserScript(script, frames, moment, None, None))
    window = Gtk.Window(default_width=500, default_height=950, child=view)
    window.show_all()

    def listen_once_loaded(_view, event):
        if event == WebKit2.LoadEvent.FINISHED:
            view.disconnect(loading)
            GLib.io_add_watch(
                sys.stdin.fileno(), GLib.PRIORITY_DEFAULT, GLib.IO_IN | GLib.IO_HUP, take_line, view
            )

    loading = view.connect("load-changed", listen_once_loaded)
    view.load_uri(url)
    Gtk.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
