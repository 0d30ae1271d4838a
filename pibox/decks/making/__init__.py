"""From a playlist to a game: the one mechanism behind `pibox deck make` and the phone's form.

The work is a row of steps. Each leaves a deck that plays, and each can be run again after a stop
at no cost, so whoever keeps the `Making` between steps can go on where it stopped.
"""
