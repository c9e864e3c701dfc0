from ur_conformance.cli import main

raise SystemExit(main())
