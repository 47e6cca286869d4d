"""A visit to every screen, made with real input events. The screenshot tool and the tests share it."""

import os

os.environ["ORTUS_DISCOVERY"] = "off"  # whatever is clicked, nothing is announced or asked on the network
