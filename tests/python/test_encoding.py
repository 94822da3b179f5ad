import pytest

ss = pytest.importorskip("scalescout", reason="configure with -DSCALESCOUT_PYTHON=ON")


def test_a_file_in_another_encoding_is_read_once_that_is_named(tmp_path):
    path = tmp_path / "runs.csv"
    path.write_text("p,region,value\n" + "".join(f"{p},обмен,{p}\n" for p in (1, 2, 4, 8)), "cp1251")
    with pytest.raises(ss.InputError, match="encoding="):
        ss.fit(path)
    assert ss.fit(path, encoding="CP1251")[0].region == "обмен"
