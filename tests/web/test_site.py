"""Making a site, and what runs inside it. No browser is needed, and Pyodide is a stand-in."""

import json
import shutil
import subprocess
import sys
import tarfile
from hashlib import sha256
from http.client import HTTPConnection
from io import BytesIO
from pathlib import Path
from random import Random
from threading import Thread
from xml.etree.ElementTree import fromstring
from zipfile import ZipFile

import pytest
import yaml
from browsing import hosted
from support import FIVE_POINTS, ROOT, saved

from betahat.bank.files import BadFile
from betahat.notation.maths import Maths
from betahat.present.mathml import chunks
from betahat.regression.language import BETA
from betahat.study.course import BUNDLED, Course
from betahat.study.record.events import Event
from betahat.study.record.progress import Progress
from betahat.study.resume import new_attempt
from betahat.web import archives, runtime
from betahat.web.inside.session import Session
from betahat.web.inside.standing import restore, standing
from betahat.web.serving import server

STAND_IN = {name: name.encode() for name in runtime.HASHES}
PROBLEM = "title: Mine\nx: [1, 2, 4]\ny: [2, 3, 7]\nask: sum_x\n"


def package(files):
    with tarfile.open("pyodide.tgz", "w:gz") as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(f"package/{name}")
            entry.size = len(content)
            archive.addfile(entry, BytesIO(content))
    return Path("pyodide.tgz")


@pytest.fixture(autouse=True)
def stand_in(monkeypatch, tmp_path):
    monkeypatch.setattr(runtime, "HASHES", {n: sha256(c).hexdigest() for n, c in STAND_IN.items()})
    monkeypatch.setenv("BETAHAT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    # No test may reach the real CDN.
    monkeypatch.setattr(runtime, "CDN", (tmp_path / "nowhere").as_uri() + "/")


@pytest.fixture
def export(run, monkeypatch):
    monkeypatch.setattr(archives, "libraries", dict)
    return lambda *more, **how: run("export", *more, "--runtime", package(STAND_IN), **how)


def test_a_site_holds_the_course_without_its_answers_or_any_path(export, tmp_path):
    saved("stats/week1/data.csv", "x,y\n1,2\n2,3\n4,7\n")
    saved("stats/week1/a.yaml", "title: A & <b>\ndata: data.csv\nanswers: {slope: 1.7142857}")
    export("stats", "--to", "web", "--out", "site", "--title", "</title>")
    (core,) = Path("site").glob("app-*/core.zip")
    text = ZipFile(core).read("course/stats/week1/a.yaml").decode()
    assert "[1, 2, 4]" in text and "topic: week1" in text and "1.714" not in text
    first = (core.parent / "first.json").read_text(encoding="utf-8")
    assert json.loads(first)["problem/week1/a"]["title"] == "A & <b>" and "/tmp" not in first
    assert Path("site/index.html").read_text(encoding="utf-8").count("</title>") == 1


def test_a_new_version_replaces_only_our_own_files_and_only_when_told(export):
    arguments = (saved("a.yaml", PROBLEM), "--to", "web", "--out", "site")
    export(*arguments)
    saved("site/CNAME", "mine")
    saved("a.yaml", PROBLEM.replace("Mine", "New"))
    assert "--force" in export(*arguments, exit_code=1).stderr
    export(*arguments, "--force")
    assert len([*Path("site").glob("app-*")]) == 1 and Path("site/CNAME").exists()


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"a/q.yaml": "x: [1, 1]\ny: [1, 2]"}, "every x is the same"),
        ({"a/q.yaml": PROBLEM, "b/q.yaml": PROBLEM}, "has the same name"),
    ],
)
def test_a_course_with_a_fault_is_refused(export, files, cause):
    folders = [saved(name, text).parent for name, text in files.items()]
    assert cause in export(*folders, "--to", "web", "--out", "site", exit_code=1).stderr


def test_a_scorm_manifest_lists_every_file(export):
    export(saved("a.yaml", PROBLEM), "--to", "scorm", "--out", "a.zip", "--title", "A & B")
    with ZipFile("a.zip") as packed:
        manifest = fromstring(packed.read("imsmanifest.xml"))
        listed = {each.get("href") for each in manifest.iterfind(".//{*}file")}
        assert listed == {*packed.namelist()} - {"imsmanifest.xml"} and "index.html" in listed
    assert manifest.findtext(".//{*}title") == "A & B"


def test_studying_needs_no_library_but_those_in_the_site():
    with ZipFile(BytesIO(archives.zipped(archives.core() | archives.libraries()))) as packed:
        packed.extractall("packages")
    program = """
import sys
sys.path.insert(0, "packages")
from betahat.web.inside.session import Session
session = Session("progress.sqlite")
session.warm_up()
page = session.go("homework").page
session.act(page, "question", "x,y\\n1,2\\n2,4\\n3,9\\nFind $\\\\hat\\\\beta_1$.")
page = session.act(page, "tutor", "").page
print(session.act(page, "answer", "3").reply.verdict)
"""
    ran = subprocess.run([sys.executable, "-IS", "-c", program], capture_output=True, text=True)
    assert (ran.stdout, ran.stderr) == ("correct\n", "")


def test_every_table_loads_without_the_compiled_yaml_that_a_browser_lacks():
    for path in (ROOT / "src").rglob("*.yaml"):
        assert yaml.load(path.read_text(encoding="utf-8"), yaml.BaseLoader)


def test_an_altered_or_damaged_runtime_is_refused():
    with pytest.raises(BadFile, match="wasm is altered"):
        runtime.runtime(package(STAND_IN | {"pyodide.asm.wasm": b"other"}))
    with pytest.raises(BadFile, match="cannot be read as pyodide"):
        runtime.runtime(saved("notes.txt", "words"))


def test_without_npm_the_runtime_comes_from_the_cdn_and_then_from_the_cache(monkeypatch):
    with pytest.raises(BadFile, match="could not be downloaded"):
        runtime.runtime()
    with hosted(STAND_IN) as address:
        monkeypatch.setattr(runtime, "CDN", address)
        assert runtime.runtime() == STAND_IN
    assert runtime.runtime() == STAND_IN


def test_with_npm_the_runtime_is_packed_by_it():
    npm = saved("bin/npm", "#!/bin/sh\nexit 1")
    npm.chmod(0o755)
    with pytest.raises(BadFile, match="npm could not download"):
        runtime.runtime()
    npm.write_text(f"#!/bin/sh\n/bin/cp '{package(STAND_IN).resolve()}' .")
    assert runtime.runtime() == STAND_IN


def test_the_server_answers_only_this_machine():
    def status(path, host):
        connection = HTTPConnection(*serving.server_address)
        connection.request("GET", path, headers={"Host": host})
        return connection.getresponse().status

    with server({"index.html": b"page"}, 0) as serving:
        Thread(target=serving.serve_forever, daemon=True).start()
        found = [status("/", "localhost:1"), status("/", "a.test"), status("/../x", "localhost")]
        serving.shutdown()
    assert (serving.server_address[0], found) == ("127.0.0.1", [200, 404, 404])


def test_progress_follows_a_course_that_is_moved():
    saved("old/stats/a.yaml", PROBLEM.replace("sum_x", "x_bar"))
    session = Session("progress.sqlite", "old/stats")
    session.act(session.go("problem/a").page, "answer", "3")
    shutil.move("old", "new")
    moved = Session("progress.sqlite", "new/stats")
    assert moved.go("").today[0].text == "Carry on with “Mine”"
    assert moved.go("problem/a").prompt.lead == "Σx ="


def test_a_file_that_was_worked_alone_is_the_same_problem_in_its_course(run, tmp_path):
    run("practice", saved("stats/a.yaml", PROBLEM), lines=["7"])
    assert Session(tmp_path / "home/progress.sqlite", "stats").go("").status == "1 of 1 done"


def test_an_action_for_a_page_that_has_closed_is_dropped():
    session = Session("progress.sqlite")
    old = session.go("problem/five-points").page
    session.go("problem/spring")
    session.act(old, "answer", FIVE_POINTS[0])
    assert session.study.progress.answer_count() == 0


def test_the_suspended_data_keep_every_score_within_the_limit(progress):
    random = Random(1)
    for paper in BUNDLED.papers:
        progress.keep_score(paper.id, 80)
    for attempt in map(new_attempt, BUNDLED.papers[:3]):
        for _ in range(300):
            progress.record(Event("answer", "n", str(random.random()), "wrong"), attempt)
    found, other = standing(progress, BUNDLED), Progress(Path("other.sqlite"))
    assert (found.score, found.is_complete) == (80, True) and len(found.suspended) <= 4096
    restore(other, BUNDLED, found.suspended)
    assert other.scores() == progress.scores() and other.unfinished() == progress.unfinished()[:1]


@pytest.mark.parametrize("damaged", ["", "!", "eJwDAAAAAAE="])
def test_damaged_suspended_data_change_nothing(progress, damaged):
    restore(progress, Course(saved("stats/a.yaml", PROBLEM).parent), damaged)
    assert not (progress.scores() or progress.unfinished())


def flat(element):
    """With fractions and scripts in a form that is easy to compare."""
    if isinstance(element, str):
        return element
    tag, *children = element
    forms = {"mfrac": "{}⁄{}", "msup": "{}^{}", "msub": "{}_{}", "msqrt": "√{}"}
    if tag in forms:
        return forms[tag].format(*(f"⟨{flat(each)}⟩" for each in children))
    return "".join(map(flat, children))


@pytest.mark.parametrize(
    ("typed", "typeset"),
    [
        ("(1 + 2)/3*4", "⟨1+2⟩⁄⟨3⟩×4"),
        ("5 - (2 - 1)", "5−(2−1)"),
        ("(-2)^2 = sqrt(16)", "⟨(−2)⟩^⟨2⟩=√⟨16⟩"),
        ("(sum x)^2/n", "⟨⟨(Σx)⟩^⟨2⟩⟩⁄⟨n⟩"),
        ("b1 = Sxy/Sxx", "⟨β^⟩_⟨1⟩=⟨⟨S⟩_⟨xy⟩⟩⁄⟨⟨S⟩_⟨xx⟩⟩"),
        ("sum (x + 1)", "Σ(x+1)"),
    ],
)
def test_typesetting_keeps_what_binds_to_what(typed, typeset):
    maths = Maths.of_statement(BETA.readings(typed)[0], BETA.vocabulary)
    assert "".join(map(flat, chunks(maths))) == typeset


def test_a_changed_course_is_served_from_another_folder_so_that_no_browser_keeps_the_old(export):
    folders = []
    for site, text in (("one", PROBLEM), ("two", PROBLEM.replace("7", "8"))):
        export(saved("stats/a.yaml", text).parent, "--to", "web", "--out", site)
        folders += (each.name for each in Path(site).glob("app-*"))
    assert len({*folders}) == 2
