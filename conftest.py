pytest_plugins = ["ur_conformance.runner.plugin"]
