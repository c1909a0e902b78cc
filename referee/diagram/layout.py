"""The map's size and city coordinates, which are adjusted so that all labels and pieces fit in every language."""

from typing import Final, Literal, NamedTuple

MAP_WIDTH = 1400
MAP_HEIGHT = 730

# Directions along the y axis.
ABOVE: Final = -1
BELOW: Final = 1


class CityLayout(NamedTuple):
    """A city's center and the side on which its label is drawn. Its cubes are drawn on the opposite side."""

    x: int
    y: int
    label_side: Literal[-1, 1]


CITY_LAYOUTS = {
    "algiers": CityLayout(615, 306, BELOW),
    "atlanta": CityLayout(263, 254, BELOW),
    "baghdad": CityLayout(824, 307, ABOVE),
    "bangkok": CityLayout(1118, 481, BELOW),
    "beijing": CityLayout(1091, 148, BELOW),
    "bogota": CityLayout(312, 481, BELOW),
    "buenos_aires": CityLayout(348, 644, BELOW),
    "cairo": CityLayout(718, 368, BELOW),
    "chennai": CityLayout(1015, 540, BELOW),
    "chicago": CityLayout(208, 147, ABOVE),
    "delhi": CityLayout(1027, 278, ABOVE),
    "essen": CityLayout(622, 51, ABOVE),
    "ho_chi_minh_city": CityLayout(1215, 550, BELOW),
    "hong_kong": CityLayout(1217, 389, ABOVE),
    "istanbul": CityLayout(724, 248, BELOW),
    "jakarta": CityLayout(1107, 621, BELOW),
    "johannesburg": CityLayout(745, 640, BELOW),
    "karachi": CityLayout(928, 350, BELOW),
    "khartoum": CityLayout(739, 502, BELOW),
    "kinshasa": CityLayout(632, 567, BELOW),
    "kolkata": CityLayout(1099, 368, ABOVE),
    "lagos": CityLayout(590, 455, ABOVE),
    "lima": CityLayout(207, 541, BELOW),
    "london": CityLayout(512, 94, ABOVE),
    "los_angeles": CityLayout(87, 337, ABOVE),
    "madrid": CityLayout(504, 256, BELOW),
    "manila": CityLayout(1324, 495, BELOW),
    "mexico_city": CityLayout(197, 388, ABOVE),
    "miami": CityLayout(315, 363, BELOW),
    "milan": CityLayout(704, 132, ABOVE),
    "montreal": CityLayout(315, 93, ABOVE),
    "moscow": CityLayout(827, 166, BELOW),
    "mumbai": CityLayout(924, 471, BELOW),
    "new_york": CityLayout(416, 158, ABOVE),
    "osaka": CityLayout(1335, 261, BELOW),
    "paris": CityLayout(600, 183, BELOW),
    "riyadh": CityLayout(821, 432, BELOW),
    "san_francisco": CityLayout(98, 189, ABOVE),
    "santiago": CityLayout(227, 663, BELOW),
    "sao_paulo": CityLayout(456, 587, BELOW),
    "seoul": CityLayout(1208, 101, ABOVE),
    "shanghai": CityLayout(1186, 226, ABOVE),
    "st_petersburg": CityLayout(794, 53, ABOVE),
    "sydney": CityLayout(1269, 664, BELOW),
    "taipei": CityLayout(1336, 377, BELOW),
    "tehran": CityLayout(923, 228, ABOVE),
    "tokyo": CityLayout(1320, 142, ABOVE),
    "washington": CityLayout(384, 270, BELOW),
}
CITY_LAYOUTS["toronto"] = CITY_LAYOUTS["montreal"]

# The y coordinates at which each transpacific link crosses the left and right edges. The American city is first.
PACIFIC_LINKS = {
    ("san_francisco", "tokyo"): (140, 84),
    ("san_francisco", "manila"): (250, 530),
    ("los_angeles", "sydney"): (410, 640),
}

# The cities whose label is wrapped onto two lines if it contains a space or a hyphen.
WRAPPED_LABEL_CITIES = ("ho_chi_minh_city", "san_francisco")
