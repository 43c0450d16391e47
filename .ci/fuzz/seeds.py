"""Starts the fuzzer's corpus from the texts of the reader's test cases."""

import json
from pathlib import Path

FUZZ: Path = Path(__file__).resolve().parent
DATA: Path = FUZZ.parent.parent / "tests" / "data"


def main() -> None:
    corpus: Path = FUZZ / "corpus" / "read"
    corpus.mkdir(parents=True, exist_ok=True)
    for file in [*DATA.glob("reader/*.json"), *DATA.glob("commands/*.json")]:
        for number, case in enumerate(json.loads(file.read_text(encoding="utf-8"))):
            if "text" in case:
                (corpus / f"{file.stem}-{number}").write_bytes(case["text"].encode())


if __name__ == "__main__":
    main()
