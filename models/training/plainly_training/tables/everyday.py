"""Writes each language's everyday.txt.gz: the word forms that are frequent in general text, from wordfreq."""

import gzip

from wordfreq import get_frequency_dict

from plainly_training.lexicon import FOLDERS

# Uses in a million words. A word's uses are spread over many more forms in Hungarian and Lithuanian.
_LEAST_USES = {"en": 4.0, "hu": 1.5, "lt": 2.5}


def main() -> None:
    for language, least in _LEAST_USES.items():
        shares = get_frequency_dict(language, "small")
        forms = sorted(form for form, share in shares.items() if share * 1e6 >= least and form.isalpha())
        packed = gzip.compress("".join(f"{form}\n" for form in forms).encode(), mtime=0)
        (FOLDERS / language / "data/everyday.txt.gz").write_bytes(packed)


if __name__ == "__main__":
    main()
