name: ngn
kind: standalone
description: Forwards turns, tools and the /ngn command to the ngn sidecar.
