from collections import Counter


def pytest_addoption(parser):
    parser.addoption("--one-in", type=int, default=1, help="run one in N of each test's cases")


def pytest_collection_modifyitems(config, items):
    seen, kept = Counter(), []
    for item in items:
        if seen[item.function] % config.getoption("--one-in") == 0:
            kept.append(item)
        seen[item.function] += 1
    items[:] = kept
