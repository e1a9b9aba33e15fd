"""From a DataFrame's rows to plain ones, and back."""

import dataclasses
import inspect
from collections.abc import Callable, Iterable, Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import pandas


def _plain(cell: Any) -> Any:
    """Hosts then need no pandas."""
    name = type(cell).__name__
    if name in ("NAType", "NaTType"):
        return None
    if name == "Timestamp" and not cell.nanosecond:
        return cell.to_pydatetime()
    return cell.to_pytimedelta() if name == "Timedelta" and not cell.nanoseconds else cell


def records_of(rows: "pandas.DataFrame | Iterable[Mapping[str, Any]]") -> list[dict[str, Any]]:
    frame: Any = rows
    if not hasattr(frame, "itertuples"):
        return [dict(row) for row in frame]
    if not frame.columns.is_unique:
        raise ValueError("Two columns of the DataFrame have the same name. Rename one.")
    return [
        {str(name): _plain(cell) for name, cell in row.items()} for row in frame.to_dict("records")
    ]


def arguments_for(
    function: Callable[..., Any], columns: list[str]
) -> Callable[[dict[str, Any]], tuple[tuple[Any, ...], dict[str, Any]]]:
    """A function gets the columns that its parameters name. One that names none gets the whole row."""
    parameters = inspect.signature(function).parameters.values()
    takes_all = any(each.kind is each.VAR_KEYWORD for each in parameters)
    named = [
        each.name
        for each in parameters
        if each.name in columns and each.kind is not each.POSITIONAL_ONLY
    ]
    missing = [
        each.name
        for each in parameters
        if each.default is each.empty
        and each.name not in named
        and each.kind not in (each.VAR_KEYWORD, each.VAR_POSITIONAL)
    ]
    if len(missing) == 1 and not named:
        return lambda row: ((row,), {})
    if missing:
        raise ValueError(
            f"The DataFrame has no column named {missing[0]}. It has {', '.join(columns)}."
        )
    return lambda row: ((), row if takes_all else {name: row[name] for name in named})


def _cells_of(output: Any) -> dict[Any, Any]:
    if hasattr(output, "__dataclass_fields__"):
        return {field.name: getattr(output, field.name) for field in dataclasses.fields(output)}
    if isinstance(output, tuple) and hasattr(output, "_fields"):
        return dict(zip(output._fields, output, strict=True))
    return (
        dict(output)
        if isinstance(output, Mapping) or type(output).__name__ == "Series"
        else {"output": output}
    )


def joined(
    inputs: "pandas.DataFrame", outputs: list[Any], errors: list[BaseException | None]
) -> "pandas.DataFrame":
    """The inputs with a column for each key of the outputs. A name that is taken gets a prefix."""
    import pandas

    rows = [
        {} if error else _cells_of(output) for output, error in zip(outputs, errors, strict=True)
    ]
    cells = {
        name: [row.get(name) for row in rows]
        for name in dict.fromkeys(name for row in rows for name in row)
    }
    frame = inputs.copy()

    def add(name: Any, column: list[Any]) -> None:
        kinds = {type(cell).__name__ for cell in column}
        # A gap would turn whole numbers into floats, which round the long ones.
        dtype = object if "NoneType" in kinds and kinds & {"int", "int64", "uint64"} else None
        series = pandas.Series(column, index=frame.index, dtype=dtype)
        frame[f"output.{name}" if name in frame.columns else name] = series

    for name, column in cells.items():
        add(name, column)
    if any(errors):
        add("error", [error and f"{type(error).__name__}: {error}" for error in errors])
    return frame
