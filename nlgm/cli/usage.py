"""Help and usage errors in French. A parameter's `help` states its default, if it has one worth knowing."""

from difflib import get_close_matches
from typing import Any

from typer import TyperException
from typer.core import TyperArgument, TyperCommand, TyperGroup

from nlgm.french import listed, quoted


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)


class Group(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        _write_help(self, ctx, formatter)

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands:
            raise _UnknownCommandError(args[0], list(self.commands), ctx)
        return super().resolve_command(ctx, args)


class _UnknownCommandError(TyperException):
    def __init__(self, name: str, known: list[str], ctx: Any) -> None:
        super().__init__(f"Commande inconnue : {quoted(name)}.{_perhaps(get_close_matches(name, known))}")
        self.ctx = ctx


def usage_message(error: TyperException) -> str:
    """What is wrong with a command line, and where its help is."""
    context = getattr(error, "ctx", None)
    return f"{_fault(error)} Voir « {context.command_path if context else 'nlgm'} --help »."


def _fault(error: TyperException) -> str:
    """Typer keeps its error classes private, so they are told apart by what they carry."""
    option, parameter = getattr(error, "option_name", None), getattr(error, "param", None)
    if isinstance(error, _UnknownCommandError):
        return str(error)
    if option and hasattr(error, "possibilities"):
        return f"Option inconnue : {option}.{_perhaps(error.possibilities or [])}"
    if option:
        return f"L'option {option} {'attend une' if 'requires' in str(error) else 'ne prend pas de'} valeur."
    if parameter is None:
        return "Il y a des arguments en trop (un texte ou un nom qui contient des espaces se met entre guillemets)."
    if hasattr(error, "param_type"):
        return f"Il manque {_name(parameter)}. {parameter.help or ''}".strip()
    return f"La valeur de {_name(parameter)} ne convient pas. {parameter.help or ''}".strip()


def _perhaps(names: list[str]) -> str:
    return f" Vouliez-vous dire {listed(sorted(names), 'ou')} ?" if names else ""


def _name(parameter: Any) -> str:
    if isinstance(parameter, TyperArgument):
        return parameter.metavar or str(parameter.name).upper()
    return str(parameter.opts[0])


def _option(parameter: Any) -> str:
    names = ", ".join([*parameter.opts, *parameter.secondary_opts])
    return names if parameter.is_flag else f"{names} {parameter.metavar or 'VALEUR'}"


def _write_help(command: TyperCommand | TyperGroup, ctx: Any, formatter: Any) -> None:
    shown: list[Any] = [parameter for parameter in command.params if not getattr(parameter, "hidden", False)]
    arguments = [parameter for parameter in shown if isinstance(parameter, TyperArgument)]
    options = [parameter for parameter in shown if parameter not in arguments]
    commands = command.commands if isinstance(command, TyperGroup) else {}
    pieces = [_name(argument) if argument.required else f"[{_name(argument)}]" for argument in arguments]
    formatter.write_usage(
        ctx.command_path, " ".join(["COMMANDE"] * bool(commands) + pieces + ["[OPTIONS]"]), "Usage : "
    )
    formatter.write_paragraph()
    formatter.write_text(command.help or "")
    sections = {
        "Commandes ": [(name, (each.help or "").partition("\n")[0]) for name, each in commands.items()],
        "Arguments ": [(_name(argument), argument.help or "") for argument in arguments],
        "Options ": [*((_option(each), each.help or "") for each in options), ("-h, --help", "Affiche cette aide.")],
    }
    for title, rows in sections.items():
        if rows:
            with formatter.section(title):
                formatter.write_dl(rows)
