"""`verify --scheduler`, on a cluster of two worker processes that share no disk with the client."""

import json
import os
import socket
import subprocess
import sys

import pytest
from distributed import Client

from asking import mtgasp, written
from mtgasp.cards import Pool
from mtgasp.verifying import batches

LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
OGRE = {"object": "card", "name": "Ogre of the Client", "layout": "normal", "type_line": "Creature — Ogre"}


@pytest.fixture
def cluster(tmp_path):
    """Its address, and its workers' processes."""
    processes = []

    def start(*words):
        home = tmp_path / f"machine{len(processes)}"
        home.mkdir()
        environment = os.environ | {"MTGASP_CACHE": str(home)}
        for rules in (each for each in os.scandir(os.environ["MTGASP_CACHE"]) if each.name.startswith("rules-")):
            (home / rules.name).symlink_to(rules.path)  # Only to save the seconds that their analysis takes.
        command = [sys.executable, "-m", "dask", *words, *LOOPBACK]
        processes.append(subprocess.Popen(command, cwd=home, env=environment, stderr=subprocess.DEVNULL))

    assert mtgasp("verify", written(tmp_path, [{"players": {"A": {}, "B": {}}}])).status == 0
    described = str(tmp_path / "scheduler.json")
    try:
        start("scheduler", "--port", "0", "--scheduler-file", described)
        for _ in range(2):
            start("worker", "--scheduler-file", described, "--nthreads", "1", "--no-nanny")
        with Client(scheduler_file=described, set_as_default=False) as client:
            client.wait_for_workers(2, timeout=120)
            address = client.scheduler.address
        yield address, processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_a_cluster_agrees_with_one_process_even_when_a_worker_is_killed(tmp_path, cluster, monkeypatch):
    address, workers = cluster
    cards = written(tmp_path, json.dumps([OGRE | {"power": "3", "toughness": "2"}]), "cards.json")
    scenarios = [
        {
            "name": f"number {n}",
            "players": {"A": {"battlefield": [OGRE["name"] if n % 7 else "No Such Ogre"]}, "B": {"life": 10 + n % 5}},
            "script": [
                {"attack": [OGRE["name"]]},
                {"until": {"step": "main2"}},
                {"never": [{"player": "B", "life": 8}]},
            ],
        }
        for n in range(120)
    ]
    file, pool = written(tmp_path, scenarios, "many.jsonl"), Pool(cards)
    alone = {result.name: result._replace(seconds=0) for result in batches.verify(file, pool=pool, jobs=1)}
    assert {result.status for result in alone.values()} == {"pass", "fail", "invalid"}

    monkeypatch.setattr(batches, "_FIRST_SIZE", 20)
    shared = []
    for result in batches.verify(file, pool=pool, scheduler=address):
        shared.append(result._replace(seconds=0))
        if len(shared) == 1:
            cards.unlink()
            workers[0].kill()
    assert sorted(shared) == sorted(alone.values())


def test_a_scheduler_that_is_not_there_is_invalid(tmp_path, monkeypatch):
    monkeypatch.setattr("mtgasp.verifying.cluster._CONNECT_SECONDS", 0.5)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        ran = mtgasp("verify", written(tmp_path, []), "--scheduler", f"tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert ran.status == 2
    assert "can't reach a Dask scheduler" in ran.err
