from ur_conformance.testing.byte_model import tracking_rig

__all__ = ["tracking_rig"]
