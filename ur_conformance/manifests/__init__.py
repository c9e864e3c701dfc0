"""The manifests of known defects: reading them, judging results against them, and updating them."""
