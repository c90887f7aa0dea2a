def pytest_addoption(parser):
    parser.addoption("--one-in", type=int, default=1, help="run one in N of the cases")


def pytest_collection_modifyitems(config, items):
    items[:] = items[:: config.getoption("--one-in")]
