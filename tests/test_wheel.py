"""The built wheel must work away from the checkout, with no extra installed."""

import json
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
WITHOUT_EXTRAS = """
import sys
sys.modules.update(dict.fromkeys(["torch", "transformers", "sklearn", "onnx", "flask", "pandas"]))
import aece_hybrid.cli
assert "installed" in aece_hybrid.__file__
sys.exit(aece_hybrid.cli.main())
"""


def test_the_first_command_runs_from_a_wheel(tmp_path):
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")

    (tmp_path / "home").mkdir()
    environment = {"PYTHONPATH": str(tmp_path / "installed"), "HOME": str(tmp_path / "home")}

    def aece(*arguments):
        command = [sys.executable, "-c", WITHOUT_EXTRAS, *arguments]
        subprocess.run(command, cwd=tmp_path, env=environment, check=True)

    environment["PYTHONIOENCODING"] = "cp1252"  # as a redirect has on Windows
    aece("rules", "explain", "الموقع ممتاز", "--no-default-rules", "--rules", "paper")
    aece("extract", ROOT / "data/sample.csv", "--flag-offensive", "-o", "causes.jsonl")
    aece("report", "causes.jsonl", "-o", "report.html")
    lines = (tmp_path / "causes.jsonl").read_text("utf-8").splitlines()
    causes = [cause for line in lines for cause in json.loads(line)["causes"]]
    assert len(causes) > len(lines) and any(cause["rules"] for cause in causes)
    assert (tmp_path / "report.html").stat().st_size > 5000
    # ONNX Runtime's telemetry would leave a device id here.
    assert not any((tmp_path / "home").iterdir())
