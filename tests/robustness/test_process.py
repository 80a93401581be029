"""The command among unkind surroundings: odd names, failing streams and Ctrl-C."""

import subprocess
import sys
from pathlib import Path

import pytest

from emu import EmuError
from emu.debug.postmortem import postmortem
from emu.storage.files import write_atomically
from tests.support import c128, started

needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's names, locales or /dev/full")
CONTROLS, SPELT_OUT = "\x1b[2J\x9b\u202e\x07", r"\x1b[2J\x9b\u202e\x07"


def run(*arguments, **streams):
    command = [sys.executable, "-m", "emu", *map(str, arguments)]
    return subprocess.run(command, **{"stderr": subprocess.PIPE} | streams, text=True, timeout=120)


@needs_linux
def test_controls_in_a_name_a_source_line_and_a_command_are_spelt_out(tmp_path):
    source = tmp_path / f"a{CONTROLS}.s"
    source.write_text(f'.out "{CONTROLS}"\nrts ; {CONTROLS}\n', encoding="utf-8")
    result = c128("debug", source, stdin=f"list\n; {CONTROLS}\n" + "m" * 10_001)
    assert f"a{SPELT_OUT}" in result.stdout and f"rts ; {SPELT_OUT}" in result.stdout
    assert not set("\x1b\x9b\u202e\x07") & set(result.stdout + result.stderr)
    assert "standard input: the line is longer than the limit" in result.stderr


def test_controls_are_spelt_out_for_python_and_pytest_too():
    machine = started(f"nop ; {CONTROLS}\nrts")
    machine.step()
    assert SPELT_OUT in machine.monitor("list") and SPELT_OUT in postmortem(machine._session)
    with pytest.raises(EmuError) as caught:
        machine.start(f"{CONTROLS}\udcff.prg")
    assert str(caught.value).startswith(SPELT_OUT + r"\udcff.prg")


def test_every_code_on_the_screen_reads_as_something_printable():
    machine = started("rts")
    for code in range(256):
        machine.poke(code, code, "vdc")
    assert machine.screen_text().replace("\n", "").isprintable()


@needs_linux
def test_an_ascii_locale_gets_question_marks():
    ascii_only = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
    assert "??" in c128("debug", stdin="> vdc:0 1c 1c\nsc\n", env=ascii_only).stdout


@needs_linux
def test_a_full_standard_output_is_an_error_that_costs_no_screenshot(tmp_path):
    with open("/dev/full", "w") as full:
        result = run(
            "--headless", "--frames=1", "--print-screen", "--screenshot", tmp_path / "a.png", stdout=full
        )
    assert result.stderr == "c128: standard output: cannot write it: No space left on device\n"
    assert result.returncode == 1 and (tmp_path / "a.png").exists()


def test_ctrl_c_during_the_imports_ends_it_in_silence():
    script = """if True:
        import runpy, signal, sys
        def interrupt(event, details):
            if event == "import" and details[0] == "emu.arguments":
                signal.raise_signal(signal.SIGINT)
        sys.addaudithook(interrupt)
        runpy.run_module("emu", run_name="__main__")"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stderr) == (130, "")


@needs_linux
def test_a_file_that_cannot_be_written_is_named_with_the_cause(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tmp_path.rmdir()
    for name, cause in ("a", "folder no longer exists"), ("/dev/full", "No space"), ("/a\0", "that name"):
        with pytest.raises(EmuError, match=f"^{name[:2]}.*{cause}"):
            write_atomically(Path(name), b"x")
