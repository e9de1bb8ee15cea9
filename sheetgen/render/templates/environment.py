"""Jinja, sandboxed and confined to the template folders."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from sheetgen.core.problems import Problem, SheetgenError
from sheetgen.render.assets import asset_folder


class _ConfinedLoader(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, filename, is_current = super().get_source(environment, template)
        if not any(Path(filename).resolve().is_relative_to(Path(root).resolve()) for root in self.searchpath):
            raise SheetgenError(Problem("is a link that leads out of the templates folder", file=filename))
        return source, filename, is_current


def make_environment(overrides: Path | None) -> jinja2.Environment:
    roots = [asset_folder("templates")] if overrides is None else [overrides, asset_folder("templates")]
    return ImmutableSandboxedEnvironment(
        loader=_ConfinedLoader(roots, encoding="utf-8-sig"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=_bytecode_cache(),
    )


class _OptionalCache(jinja2.FileSystemBytecodeCache):
    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        try:
            super().dump_bytecode(bucket)
        except OSError:
            return


def _bytecode_cache() -> jinja2.BytecodeCache | None:
    """Compiling a game's drawings takes longer than using them, so keep the result where that is possible."""
    try:
        return _OptionalCache(pattern="sheetgen-%s.cache")
    except (OSError, RuntimeError):
        return None


@contextmanager
def template_errors(name: str) -> Iterator[None]:
    """Reports whatever goes wrong inside a template with that template's file and line."""
    try:
        yield
    except SheetgenError:
        raise
    except jinja2.TemplateNotFound as error:
        raise SheetgenError(Problem(f"there is no template {error.name}", file=name)) from None
    except jinja2.TemplateSyntaxError as error:
        raise SheetgenError(Problem(str(error.message), file=error.filename or name, line=error.lineno)) from None
    except Exception as error:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.endswith(".j2")]
        file, line = (frames[-1].filename, frames[-1].lineno) if frames else (name, None)
        raise SheetgenError(Problem(f"the template failed: {error}", file=file, line=line)) from error
