"""DataFrames, files, joblib, and bags that are found again."""

import datetime
import math
from pathlib import Path

import joblib
import pandas as pd
import pytest
import tabgrid

FRAME = pd.DataFrame(
    {
        "n": [2**60 + 1, 3],
        "x": [0.5, math.nan],
        "day": pd.to_datetime(["2024-02-28", "2024-03-01"]),
    },
    index=["a", "b"],
)


def measure(n, x, day):
    Path("note.txt").write_text(f"{n} {Path('data/unit.txt').read_text()}")
    if n == 4:
        raise ValueError("four")
    return {"n": n + 1, "twice": 2 * x, "next": day + datetime.timedelta(1)}


@pytest.fixture(scope="module")
def with_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lab") / "data"
    folder.mkdir()
    (folder / "unit.txt").write_text("mm")
    with tabgrid.Executor(files=[folder], progress=True) as grid:
        yield grid


def test_a_frame_goes_in_and_comes_out_with_a_bar(with_files, capsys):
    frame = with_files.map_frame(measure, FRAME)
    assert list(frame.columns) == ["n", "x", "day", "output.n", "twice", "next"]
    assert frame["output.n"].to_dict() == {"a": 2**60 + 2, "b": 4}
    assert frame.loc["a", "twice"] == 1 and math.isnan(frame.loc["b", "twice"])
    assert frame.loc["a", "next"] == pd.Timestamp("2024-02-29")
    assert "2/2" in capsys.readouterr().err
    kept = with_files.map_frame(measure, FRAME.assign(n=[2**60 + 1, 4]), errors="keep")
    assert kept["output.n"].tolist() == [2**60 + 2, None]
    assert kept.loc["b", "error"] == "ValueError: four"


def test_result_files_are_fetched_and_a_bag_is_found_again(with_files, tmp_path):
    future = with_files.submit(measure, 1, 0.5, datetime.date(2024, 1, 1))
    result = future.result(100)
    assert future.files["note.txt"].save(tmp_path / "a" / "b.txt").read_text() == "1 mm"
    row = tabgrid.Executor().bag(future.bag.id).results(100)[future.index]
    assert (row.output, row.files["note.txt"].read()) == (result, b"1 mm")


def test_an_app_in_a_file_takes_a_frame_and_a_reduce(grid, tmp_path):
    (tmp_path / "app.js").write_text("export default ({ x, day }) => ({ half: x / 2, text: day });")
    (tmp_path / "count.js").write_text("export default (_, task) => task.parentRows.length;")
    bag = grid.submit_app(tmp_path / "app.js", FRAME, reduce=tmp_path / "count.js")
    frame = bag.frame(100)
    assert frame["n"].tolist() == [2**60 + 1, 3]
    assert frame["half"][0] == 0.25 and math.isnan(frame["half"][1])
    assert frame["text"][0] == "2024-02-28T00:00:00"
    assert bag.reduced() == 2


def test_a_bag_is_mended_summarised_archived_and_run_again(grid, tmp_path):
    app = tmp_path / "app.js"
    app.write_text("export default ({ n }) => { if (n > 1) throw new Error('large'); return n; };")
    bag = grid.submit_app(app, [{"n": 1, "kind": "a"}, {"n": 3, "kind": "a"}])
    assert bag.wait(100)["tasks"]["failed"] == 1
    app.write_text("export default ({ n }) => n;")
    bag.retry(app)
    assert [row.output for row in bag.results(100)] == [1, 3]
    assert bag.source() == {"app.js": app.read_bytes()}
    [group] = bag.summary(by="kind")
    assert (group["input.kind"], group["output.count"], group["output.mean"]) == ("a", 2, 2)
    assert "An earlier version of the program gave 1 result" in bag.methods()
    assert grid.reproduce(bag.archive(tmp_path / "bag.zip")).comparison(100)["isSame"]


def test_it_is_a_backend_of_joblib():
    tabgrid.register_joblib()
    with joblib.parallel_config(backend="tabgrid"):
        roots = joblib.Parallel()(joblib.delayed(math.isqrt)(n * n) for n in range(20))
        batched = joblib.Parallel(batch_size=3)(joblib.delayed(math.isqrt)(n * n) for n in range(7))
        with pytest.raises(ValueError, match="nonnegative"):
            joblib.Parallel()(joblib.delayed(math.isqrt)(n) for n in [1, -1])
    assert (roots, batched) == (list(range(20)), list(range(7)))
