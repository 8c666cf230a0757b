"""Sums folders of Surefire reports, and fails if no test ran in one, or some test ran in none.

Usage: totals.py DATA_FOLDER REPORT_FOLDER...
"""

import re
import sys
from pathlib import Path
from xml.etree import ElementTree

data, *runs = map(Path, sys.argv[1:])


def lacks_its_data(skip):
    reason = f"{skip.get('message')} {skip.text}"
    return "No data file" in reason and not any(file.name in reason for file in data.glob("*"))


ran = set()
skipped = set()
problems = []

for folder in runs:
    cases = [case for report in folder.iterdir() for case in ElementTree.parse(report).iter("testcase")]
    failures, errors, skips = (
        sum(case.find(outcome) is not None for case in cases)
        for outcome in ("failure", "error", "skipped")
    )
    print(f"On {folder.name}:")
    print(f"Tests run: {len(cases)}, Failures: {failures}, Errors: {errors}, Skipped: {skips}")
    if len(cases) == skips:
        problems.append(f"No test ran on {folder.name}")
    for case in cases:
        name = f"{case.get('classname')}.{case.get('name')}"
        skip = case.find("skipped")
        if skip is None:
            # A parameterized test or class that is skipped whole is reported without its index.
            ran.update(name[: end.start()] for end in re.finditer(r"\[|$", name))
        elif not lacks_its_data(skip):
            skipped.add(name)

problems += [f"Skipped in every run: {name}" for name in sorted(skipped - ran)]
sys.exit("\n".join(problems) or 0)
