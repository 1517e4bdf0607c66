import json
import re

from strange_lift.diagnosis.finding import finding
from tools.build.steps import SOLVER, WEB


def catalogue(language):
    parts = (SOLVER / "strange_lift/wording" / language).iterdir()
    return {code: text for part in parts for code, text in json.loads(part.read_bytes()).items()}


ENGLISH, CHINESE = catalogue("en"), catalogue("zh")
SOURCE = "".join(
    file.read_text(encoding="utf-8") for file in [*SOLVER.rglob("*.py"), *WEB.glob("src/**/*.js")]
)


def test_every_sentence_has_its_translation_with_the_same_values():
    def slots(catalogue):
        return {code: set(re.findall(r"\{(\w+)", text)) for code, text in catalogue.items()}

    assert slots(CHINESE) == slots(ENGLISH)
    without_chinese = {code for code, text in CHINESE.items() if not re.search("[一-鿿]", text)}
    names = {"English", "C", "C++", "Python", "#pragma GCC optimize", "void main", "{name}：{why}"}
    assert {CHINESE[code] for code in without_chinese} == names


def test_every_code_in_the_source_has_a_sentence():
    calls = re.findall(
        r'(?:\bt\(|\bsay\(|Refusal\(|notify\(|notes\.add\(|code: )\s*"([\w.-]+)"', SOURCE
    )
    dotted = re.findall(r'"((?:error|note|link|download|answer|play|slip)\.[\w-]+)"', SOURCE)
    assert len(calls) > 100
    assert {*calls, *dotted} - ENGLISH.keys() == set()
    findings = set(re.findall(r'\bfinding\(\s*"([\w-]+)"', SOURCE)) - {"warning"}
    reasons = set(re.findall(r'\breason\(\s*"([\w-]+)"', SOURCE))
    assert min(len(findings), len(reasons)) > 30
    wanted = {finding(code).label for code in findings} | {f"repair.{kind}" for kind in reasons}
    assert wanted - ENGLISH.keys() == set()
