"""The training command. docs/training.md describes each step.

The evaluation's libraries are imported by the commands that use them, so that training runs without them.
"""

import argparse
import json
import logging
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from subprocess import CalledProcessError
from typing import Any

from plainly_training.classifier import stages
from plainly_training.classifier.fit import Recipe
from plainly_training.office import UnusableDocumentsError, train_office
from plainly_training.parser import stages as parser_stages
from plainly_training.rewriter import stages as rewriter_stages
from plainly_training.work import Work

MODELS = Path(__file__).parents[2]

Arguments = argparse.Namespace
line = argparse.ArgumentParser(prog="python -m plainly_training", description=__doc__)
commands = line.add_subparsers(required=True, metavar="COMMAND")


def command(*folders: str, **options: Any) -> Callable[[Callable[[Arguments], object]], None]:
    """Register a function as a command, with required paths, and options whose defaults give their types."""

    def register(function: Callable[[Arguments], object]) -> None:
        sub = commands.add_parser(function.__name__.replace("_", "-"), help=function.__doc__)
        sub.set_defaults(run=function)
        for name in folders:
            sub.add_argument(f"--{name}", type=Path, required=True)
        for name, default in options.items():
            flag = "--" + name.replace("_", "-")
            if isinstance(default, bool):
                sub.add_argument(flag, action="store_true")
            elif isinstance(default, list):
                sub.add_argument(flag, nargs="+", default=default)
            else:
                kind = Path if default is None else type(default)
                sub.add_argument(flag, type=kind, default=default, help="default: %(default)s")

    return register


def filled[T](kind: type[T], arguments: Arguments, **more: Any) -> T:
    """Build a dataclass from the arguments that share its fields' names."""
    names = {field.name for field in fields(kind)}  # type: ignore[arg-type]
    return kind(**{name: value for name, value in vars(arguments).items() if name in names}, **more)


@command("data", "work", seed=1)
def prepare(a: Arguments) -> None:
    """Build the examples and the vocabulary, and prune the pretrained encoder."""
    stages.prepare(a.data, Work(a.work), a.seed)


@command("data", "work", "out", languages=MODELS.parent / "analyzer/language", seed=1, **vars(Recipe()))
def classifier(a: Arguments) -> None:
    """Make the classifier bundle. Run it again with the same work folder to go on after an interruption."""
    stages.make_bundle(a.data, Work(a.work), filled(Recipe, a), a.seed, a.out, a.languages)


@command("data", "work")
def prepare_rewriter(a: Arguments) -> None:
    """Cut the revisions into edits, and keep those that pass the meaning guard."""
    rewriter_stages.prepare(a.data, Work(a.work))


@command("work", **vars(rewriter_stages.Schedule()))
def train_rewriter(a: Arguments) -> None:
    """Train the compact rewriter, or fine-tune an mBART checkpoint."""
    rewriter_stages.train(Work(a.work), filled(rewriter_stages.Schedule, a))


@command("work", "out", name="rewriter", writes="spans")
def export_rewriter(a: Arguments) -> None:
    """Write a trained rewriter as an int8 bundle that writes spans or sentences."""
    rewriter_stages.export(a.work / a.name, a.writes, a.out)


@command("data", "work", "out", **vars(rewriter_stages.Schedule()))
def rewriter(a: Arguments) -> None:
    """Make the rewriter bundle, in a work folder that `prepare` has filled."""
    work = Work(a.work)
    rewriter_stages.prepare(a.data, work)
    schedule = filled(rewriter_stages.Schedule, a)
    rewriter_stages.train(work, schedule)
    rewriter_stages.export(a.work / schedule.name, schedule.writes, a.out)


@command("data", "work", "out", seed=1)
def parser(a: Arguments) -> None:
    """Make the parser bundle. Run it again with the same work folder to go on after an interruption."""
    parser_stages.Run(a.data, a.work, a.seed).export(a.out)


@command("originals", "revisions", "out", base=MODELS / "classifier", epochs=2, seed=1)
def office(a: Arguments) -> object:
    """Fine-tune the classifier on an office's own originals and revisions."""
    try:
        return train_office(a.originals, a.revisions, a.base, a.out, a.epochs, a.seed)
    except UnusableDocumentsError as error:
        line.exit(2, f"{error}\n")


@command(models=MODELS, out=MODELS.parent / "testdata/python.json")
def samples(a: Arguments) -> None:
    """Write the samples that the Go tests compare with."""
    from plainly_training.samples import write_samples

    write_samples(a.models, a.out)


@command("data", "work", networks=[], seed=1)
def compare(a: Arguments) -> object:
    """Cross-validate by document: the models of effort, and those of wording with the named networks (narrow, wide)."""
    from plainly_training.evaluation import comparison, effort

    work = Work(a.work)
    return {"effort": effort.compare(a.data, work), "wording": comparison.compare(work, a.networks, a.seed)}


@command("data")
def measure_effort(a: Arguments) -> object:
    """Measure the score and the causes on the test grades, and the grades against each other and people's."""
    from plainly_training.evaluation import effort

    return effort.measure_effort(a.data)


@command("data")
def measure_scores(a: Arguments) -> object:
    """Measure segmentation and scoring in all three languages."""
    from plainly_training.evaluation import scoring, segmentation

    return segmentation.measure_segmentation(a.data) | scoring.measure_scoring(a.data)


@command("data")
def measure_parsing(a: Arguments) -> object:
    """Measure the parser and the inflectors, and how far two labellings of the same trees agree."""
    from plainly_training.evaluation import parsing

    return parsing.measure_parsing(a.data)


@command("data", "work", bundle=MODELS / "classifier", split="test")
def measure_explanations(a: Arguments) -> object:
    """Measure SHAP, its rivals and the strategy head."""
    from plainly_training.evaluation import attribution, strategies

    return {
        "attribution": attribution.measure_attribution(a.data, a.bundle, a.split),
        "strategies": strategies.measure_strategies(a.data, Work(a.work), a.bundle),
    }


@command("data", split="test", sources=["both", "rule", "model"], bert=stages.STUDENT)
def measure_rewrites(a: Arguments) -> object:
    """Measure the rewrites."""
    from plainly_training.evaluation import rewriting

    return rewriting.measure_rewriting(a.data, a.split, a.sources, a.bert)


@command("out", bundle=MODELS / "rewriter", lang="en", text="The fee is payable prior to the visit.", start=4)
def plot_attention(a: Arguments) -> None:
    """Plot the cross-attention of one rewrite."""
    from plainly_training.evaluation import attention

    attention.plot_attention(a.bundle, a.lang, a.text, a.start, a.out)


def main() -> None:
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    logging.getLogger("plainly_training").setLevel(logging.INFO)
    arguments = line.parse_args()
    try:
        result = arguments.run(arguments)
    except (FileNotFoundError, CalledProcessError) as error:
        line.exit(2, f"{error}\n")
    if result is not None:
        print(json.dumps(result, ensure_ascii=False, indent=1))


if __name__ == "__main__":
    main()
