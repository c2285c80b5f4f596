"""The time zones that a form offers."""

from functools import cache
from zoneinfo import available_timezones

FAMILIAR = {
    "Europe/Paris": "France métropolitaine",
    "Europe/Brussels": "Belgique",
    "Europe/Zurich": "Suisse",
    "Europe/Luxembourg": "Luxembourg",
    "America/Toronto": "Québec, Ontario",
    "America/Moncton": "Nouveau-Brunswick",
    "America/Martinique": "Martinique, Guadeloupe",
    "America/Cayenne": "Guyane",
    "Indian/Reunion": "La Réunion",
    "Pacific/Noumea": "Nouvelle-Calédonie",
    "Pacific/Tahiti": "Tahiti",
    "UTC": "Temps universel",
}


@cache
def other_zones() -> dict[str, str]:
    zones = sorted(zone for zone in available_timezones() - FAMILIAR.keys() if "/" in zone and "Etc/" not in zone)
    return {zone: zone.replace("_", " ") for zone in zones}
