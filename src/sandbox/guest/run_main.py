"""Runs a script as `python PATH ARGS` would, and reports how it ended and what it read."""

import atexit
import contextlib
import gc
import io
import json
import os
import sys
import traceback
import types

# Pyodide's own messages, and what they mean for a script.
UNSUPPORTED = {
    "does not support processes": "a script cannot start other programs here.",
    "can't start new thread": "a script cannot start threads here.",
    "stack switching not supported": "asyncio.run does not work in this browser.",
}


def describe(error):
    """The status and message for an exception that ended the script."""
    if isinstance(error, SystemExit):
        if not error.code:
            return "ok", ""
        return "failed", f"[Exit code {error.code}.]" if isinstance(error.code, int) else str(error.code)
    if isinstance(error, ModuleNotFoundError):
        return "not-available", f"the Python module {error.name}. Only the standard library is here."
    for sign, reason in UNSUPPORTED.items():
        if sign in str(error):
            return "not-available", reason
    # The first frame is this file's.
    return "failed", "".join(traceback.format_exception(type(error), error, error.__traceback__.tb_next))


def close_down(main, home):
    """The interpreter never exits, so do as an exit would: its handlers run, and files that were left open are finished."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()
    # The collector may close a file before the wrapper that still holds its text.
    for file in [each for each in gc.get_objects() if type(each) in (io.TextIOWrapper, io.BufferedWriter)]:
        with contextlib.suppress(Exception):
            file.flush()
    for module in [main, *sys.modules.values()]:
        names = getattr(module, "__dict__", {})
        if module is main or str(names.get("__file__")).startswith(f"{home}/"):
            # Last first, since an object's __del__ needs the imports above it.
            while names:
                names.popitem()
    gc.collect()


def run_main(request):
    request = json.loads(request)
    home, path = request["home"], request["path"]
    read = []

    def watch(event, details):
        # It returns -1, which most scripts ignore, and they may have no need of the command.
        if event == "os.system":
            print("[os.system ran nothing: a script cannot start other programs here.]", file=sys.stderr)
        if event == "open" and not isinstance(details[0], int) and not details[2] & (os.O_WRONLY | os.O_TRUNC):
            read.append(os.path.relpath(os.fsdecode(details[0]), home))

    os.chdir(home)
    sys.argv = [path, *request["args"]]
    sys.path.insert(0, os.path.dirname(os.path.abspath(path)))
    sys.dont_write_bytecode = True
    sys.stdout.reconfigure(line_buffering=True)
    sys.addaudithook(watch)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = os.path.abspath(path)

    status, message = "ok", ""
    try:
        with open(path, "rb") as source:
            exec(compile(source.read(), path, "exec"), main.__dict__)
    except BaseException as error:
        status, message = describe(error)

    close_down(main, home)
    return json.dumps({"status": status, "error": message, "read": read})


run_main
