"""The box as a Bluetooth speaker. BlueZ has the radio, and BlueALSA decodes the sound.

Both are other programs on the system's D-Bus, and either may be absent, late or hung.
"""
