"""Jinja, sandboxed and confined to the template folders."""

import os
import sys
import traceback
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from types import CodeType
from typing import Any

import jinja2
from jinja2.runtime import Context, Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from sheetgen.core.memory import Memory
from sheetgen.core.problems import Place, SheetgenError, error
from sheetgen.render.assets import asset_folder
from sheetgen.render.text.direction import isolated

_CODE_IN_MEMORY = Memory[CodeType](600)
"""Each design has an environment of its own, and they share compiled templates here."""


class _ConfinedLoader(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        source, filename, is_current = super().get_source(environment, template)
        if not any(Path(filename).resolve().is_relative_to(Path(root).resolve()) for root in self.searchpath):
            raise SheetgenError(
                error("link-leads-out", "is a link that leads out of the templates folder", file=filename)
            )
        return source, filename, is_current


class _Sandbox(ImmutableSandboxedEnvironment):
    def call(self, context: Context, called: Any, /, *arguments: Any, **named: Any) -> Any:
        """Drawings call macros by the thousand. A macro is sandboxed itself, so it needs no slow checks."""
        if type(called) is not Macro:
            return super().call(context, called, *arguments, **named)
        named.pop("_block_vars", None)
        named.pop("_loop_vars", None)
        return called(context.eval_ctx, *arguments, **named)


def make_environment(overrides: Path | None) -> jinja2.Environment:
    roots = [asset_folder("templates")] if overrides is None else [overrides, asset_folder("templates")]
    environment = _Sandbox(
        loader=_ConfinedLoader(roots, encoding="utf-8-sig"),
        autoescape=True,
        finalize=_in_its_own_direction,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        bytecode_cache=_compiled_templates(),
        extensions=["jinja2.ext.i18n"],
    )
    environment.newstyle_gettext = True  # type: ignore[attr-defined]
    environment.policies["ext.i18n.trimmed"] = True
    return environment


def has_template(environment: jinja2.Environment, name: str) -> bool:
    assert environment.loader
    with template_errors(name), suppress(jinja2.TemplateNotFound):
        return bool(environment.loader.get_source(environment, name))
    return False


def _in_its_own_direction(value: object) -> object:
    return isolated(value) if type(value) is str else value


class _CompiledTemplates(jinja2.FileSystemBytecodeCache):
    """Compiling a game's drawings takes longer than using them, so the result is kept where that is possible.

    It is code, so it never lies in a folder that holds data, or that a user may name and share.
    """

    def get_cache_key(self, name: str, filename: str | None = None) -> str:
        # Jinja's own fails on a folder whose name the locale cannot spell.
        return super().get_cache_key(name, ascii(filename))

    def get_source_checksum(self, source: str) -> str:
        return super().get_source_checksum(f"{_compiler()}\n{source}")

    def load_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        bucket.code = _CODE_IN_MEMORY.recall(bucket.key + bucket.checksum)
        if bucket.code is None:
            # Damage can raise nearly anything, and the template is then compiled again.
            with suppress(Exception):
                super().load_bytecode(bucket)
            self._remember(bucket)

    def dump_bytecode(self, bucket: jinja2.bccache.Bucket) -> None:
        self._remember(bucket)
        if bucket.code and Path(bucket.code.co_filename).is_relative_to(asset_folder("templates")):
            with suppress(OSError):
                super().dump_bytecode(bucket)

    def _remember(self, bucket: jinja2.bccache.Bucket) -> None:
        if bucket.code:
            _CODE_IN_MEMORY.keep(bucket.key + bucket.checksum, bucket.code)


@cache
def _compiled_templates() -> _CompiledTemplates | None:
    """In the installation, as Python's own code is. If that is read-only, in Jinja's private folder for this user."""
    folder = asset_folder("templates") / "__pycache__"
    with suppress(OSError):
        folder.mkdir(exist_ok=True)
    with suppress(OSError, RuntimeError):
        pattern = f"%s.{sys.implementation.cache_tag}.jinja"
        return _CompiledTemplates(str(folder) if os.access(folder, os.W_OK) else None, pattern)
    return None


@cache
def _compiler() -> str:
    """What decides a template's code, besides its source."""
    return f"{jinja2.__version__} {zlib.crc32(Path(__file__).read_bytes())}"


@contextmanager
def template_errors(name: str) -> Iterator[None]:
    """Reports whatever goes wrong inside a template with that template's file and line."""
    try:
        yield
    except SheetgenError:
        raise
    except jinja2.TemplateNotFound as fault:
        raise SheetgenError(error("no-template", "there is no template {name}", name=fault.name, file=name)) from None
    except jinja2.TemplateSyntaxError as fault:
        problem = error("template-syntax", "{reason}", reason=fault.message)
        raise SheetgenError(problem.at(Place(fault.filename or name, fault.lineno))) from None
    except Exception as fault:
        frames = [frame for frame in traceback.extract_tb(fault.__traceback__) if frame.filename.endswith(".j2")]
        place = Place(frames[-1].filename, frames[-1].lineno) if frames else Place(name)
        problem = error("template-failed", "the template failed: {reason}", reason=str(fault))
        raise SheetgenError(problem.at(place)) from fault
