"""Morph can recognise these languages, which go by wordfreq's codes."""

from typing import NamedTuple

from bot.messages import ENGLISH, Text, _, speaking


class Name(NamedTuple):
    spoken: Text  # This name is in the language of whoever is reading.
    own: str
    dictionary: str = ""  # This is simplemma's code, where its dictionary makes good puzzles.

    def spellings(self) -> tuple[str, ...]:
        with speaking(ENGLISH):
            english = str(self.spoken)
        return self.own, english, str(self.spoken)


NAMES = {
    "ar": Name(_("Arabic"), "العربية", "ar"),
    "bg": Name(_("Bulgarian"), "Български", "bg"),
    "bn": Name(_("Bengali"), "বাংলা"),
    "ca": Name(_("Catalan"), "Català", "ca"),
    "cs": Name(_("Czech"), "Čeština", "cs"),
    "da": Name(_("Danish"), "Dansk", "da"),
    "de": Name(_("German"), "Deutsch", "de"),
    "el": Name(_("Greek"), "Ελληνικά", "el"),
    "en": Name(_("English"), "English"),
    "es": Name(_("Spanish"), "Español", "es"),
    "fa": Name(_("Persian"), "فارسی", "fa"),
    "fi": Name(_("Finnish"), "Suomi", "fi"),
    "fil": Name(_("Filipino"), "Filipino", "tl"),
    "fr": Name(_("French"), "Français", "fr"),
    "he": Name(_("Hebrew"), "עברית", "he"),
    "hi": Name(_("Hindi"), "हिन्दी", "hi"),
    "hu": Name(_("Hungarian"), "Magyar", "hu"),
    "id": Name(_("Indonesian"), "Bahasa Indonesia", "id"),
    "is": Name(_("Icelandic"), "Íslenska", "is"),
    "it": Name(_("Italian"), "Italiano", "it"),
    "ko": Name(_("Korean"), "한국어"),
    "lt": Name(_("Lithuanian"), "Lietuvių", "lt"),
    "lv": Name(_("Latvian"), "Latviešu", "lv"),
    "mk": Name(_("Macedonian"), "Македонски", "mk"),
    "ms": Name(_("Malay"), "Bahasa Melayu", "ms"),
    "nb": Name(_("Norwegian"), "Norsk", "nb"),
    "nl": Name(_("Dutch"), "Nederlands", "nl"),
    "pl": Name(_("Polish"), "Polski", "pl"),
    "pt": Name(_("Portuguese"), "Português", "pt"),
    "ro": Name(_("Romanian"), "Română", "ro"),
    "ru": Name(_("Russian"), "Русский", "ru"),
    "sh": Name(_("Serbo-Croatian"), "Srpskohrvatski", "hbs"),
    "sk": Name(_("Slovak"), "Slovenčina", "sk"),
    "sl": Name(_("Slovenian"), "Slovenščina", "sl"),
    "sv": Name(_("Swedish"), "Svenska", "sv"),
    "ta": Name(_("Tamil"), "தமிழ்"),
    "tr": Name(_("Turkish"), "Türkçe", "tr"),
    "uk": Name(_("Ukrainian"), "Українська", "uk"),
    "ur": Name(_("Urdu"), "اردو"),
    "vi": Name(_("Vietnamese"), "Tiếng Việt"),
}
