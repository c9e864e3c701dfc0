"""Result records, manifests, the verdict and reports. No pytest, no native code."""
