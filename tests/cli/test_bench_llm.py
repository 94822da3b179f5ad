"""`bench llm` against planted models behind a server on loopback."""

import json
import os
import re
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest


def true_time(tile, layout):
    return (3.1 + 0.37 * tile**1.5) * (1.9 if layout == "column" else 1)


def predictor(request):
    question = request["messages"][-1]["content"]
    if found := re.fullmatch(r"tile=(\d+), layout=(\w+)", question):
        return f"I expect {true_time(int(found[1]), found[2]):.5g} ms."
    if found := re.fullmatch(r"What is (\d+) \+ (\d+)\?", question):
        return str(int(found[1]) + int(found[2]))
    return "0"


def copier(request):
    examples = [message["content"] for message in request["messages"] if message["role"] == "assistant"]
    return examples[request["seed"] % len(examples)]


def reply(content, finish="stop"):
    return json.dumps({"choices": [{"message": {"content": content}, "finish_reason": finish}]})


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append((self.path, self.headers["Authorization"], request))
        status, body = self.server.script.pop(0) if self.server.script else (200, None)
        if body is None:
            body = reply(self.server.model(request))
        self.send_response(status)
        self.send_header("Location", self.server.url + "/moved")
        if status == 429:
            self.send_header("Retry-After", "1")
        self.end_headers()
        self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@pytest.fixture
def server():
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        server.requests, server.script, server.model = [], [], predictor
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def command(server, tmp_path):
    table = tmp_path / "runs.csv"
    rows = [f"{tile},{layout},{true_time(tile, layout)}" for tile in range(1, 41) for layout in ("row", "column")]
    table.write_text("\n".join(["tile,layout,value", *rows]))
    words = ["bench", "llm", table, "--endpoint", server.url, "--model", "planted", "--cache", tmp_path / "cache"]
    return [*words, "--queries", 12, "--examples", 8, "--probes", 2]


def test_a_planted_copier_is_flagged(lab, server, command):
    server.model = copier
    result = lab.json(*command)
    assert result["verdict"] == "copies"
    assert result["copies"]["share"] == 1
    assert all(len(query["answers"]) == 10 and len(set(query["answers"])) > 1 for query in result["queries"])


def test_a_planted_predictor_is_cleared_and_its_arithmetic_is_marked(lab, server, command):
    result = lab.json(*command)
    errors = {entry["method"]: entry["mean"] for entry in result["errors"]}
    assert result["verdict"] == "predicts"
    assert errors["language model"] < 1e-4 < errors["nearest example"] < errors["mean of examples"]
    assert [(probe["name"], probe["right"]) for probe in result["probes"]][:2] == [("add", 2), ("multiply", 0)]
    assert {(path, key) for path, key, _ in server.requests} == {("/v1/chat/completions", None)}


def test_the_cache_answers_a_second_run_and_survives_damage(lab, server, command, tmp_path):
    first = lab(*command).stdout
    asked = len(server.requests)
    next((tmp_path / "cache").iterdir()).write_text('{"request": ')
    assert lab(*command).stdout == first
    assert len(server.requests) == asked + 1


def test_replies_that_were_cut_off_are_no_answers_also_from_the_cache(lab, server, command):
    server.script = [(200, reply("1", "length"))] * 3
    for _ in range(2):
        result = lab.json(*command)
        assert len(result["queries"][0]["answers"]) == 7
        assert result["errors"][0]["mean"] < 1e-4
        assert "3 replies were cut off" in result["warnings"][-1]


def test_a_server_that_refuses_max_tokens_gets_its_successor(lab, server, command):
    server.script = [(400, "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.")]
    assert lab.json(*command, "--retries", 0)["verdict"] == "predicts"
    limits = [[name for name in request if name.startswith("max_")] for _, _, request in server.requests]
    assert limits == [["max_tokens"]] + [["max_completion_tokens"]] * (len(limits) - 1)


def test_retries_are_bounded(lab, server, command):
    server.script = [(503, "busy")] * 5
    assert "failed 2 times: status 503" in lab(*command, "--retries", 1, code=1).stderr
    assert len(server.requests) == 2
    server.script = [(429, "slow down")]
    assert lab.json(*command)["verdict"] == "predicts"


@pytest.mark.parametrize(
    ("status", "body", "remedy"),
    [(404, "no such model", "--model"), (200, "<html>", "OpenAI-compatible"), (307, "", "not followed")],
)
def test_a_refusal_is_explained_and_not_repeated(lab, server, command, status, body, remedy):
    server.script = [(status, body)]
    assert remedy in lab(*command, code=2).stderr
    assert len(server.requests) == 1


def test_the_key_goes_to_the_endpoint_alone(lab, server, command, tmp_path):
    server.script = [(200, None), (401, "made-up-key is wrong")]
    done = lab(*command, "--key-env", "TEST_KEY", code=2, env=os.environ | {"TEST_KEY": "made-up-key"})
    assert server.requests[0][1] == "Bearer made-up-key"
    [entry] = (tmp_path / "cache").iterdir()
    assert "made-up-key" not in done.stderr + entry.read_text()


def test_replies_without_numbers_are_refused(lab, server, command):
    server.model = lambda _: None
    assert "no reply held a number" in lab(*command, code=2).stderr


def test_there_is_no_default_host(lab, server, command):
    assert "needs --endpoint" in lab(*command[:3], "--model", "planted", code=2).stderr
    without_scheme = server.url.removeprefix("http://")
    assert "http or https" in lab(*command[:3], "--model", "planted", "--endpoint", without_scheme, code=2).stderr
    assert not server.requests
