pytest_plugins = ["ur_conformance.plugin"]
