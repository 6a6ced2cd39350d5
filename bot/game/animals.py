"""A player in a room is named for an animal. Each name is translated whole, so that its adjective can agree."""

from typing import NamedTuple

from bot.messages import Text, _


class Animal(NamedTuple):
    emoji: str
    name: Text


# A room stores each player's place in this list, so a new animal goes at the end.
ANIMALS = (
    Animal("🦦", _("Brave Otter")),
    Animal("🦊", _("Clever Fox")),
    Animal("🦉", _("Wise Owl")),
    Animal("🐼", _("Calm Panda")),
    Animal("🐨", _("Cosy Koala")),
    Animal("🦁", _("Proud Lion")),
    Animal("🐯", _("Bold Tiger")),
    Animal("🐸", _("Jolly Frog")),
    Animal("🐧", _("Polite Penguin")),
    Animal("🐢", _("Steady Turtle")),
    Animal("🐬", _("Merry Dolphin")),
    Animal("🐳", _("Gentle Whale")),
    Animal("🐙", _("Handy Octopus")),
    Animal("🦋", _("Bright Butterfly")),
    Animal("🐝", _("Busy Bee")),
    Animal("🐞", _("Lucky Ladybird")),
    Animal("🦔", _("Curious Hedgehog")),
    Animal("🐰", _("Quick Rabbit")),
    Animal("🐻", _("Kind Bear")),
    Animal("🐺", _("Loyal Wolf")),
    Animal("🦓", _("Dapper Zebra")),
    Animal("🦒", _("Friendly Giraffe")),
    Animal("🐘", _("Mighty Elephant")),
    Animal("🦘", _("Bouncy Kangaroo")),
    Animal("🦙", _("Fluffy Llama")),
    Animal("🐪", _("Patient Camel")),
    Animal("🦌", _("Noble Deer")),
    Animal("🐴", _("Swift Horse")),
    Animal("🐱", _("Nimble Cat")),
    Animal("🐶", _("Happy Dog")),
    Animal("🐭", _("Daring Mouse")),
    Animal("🐹", _("Cheerful Hamster")),
    Animal("🦆", _("Sunny Duck")),
    Animal("🦢", _("Graceful Swan")),
    Animal("🦜", _("Chatty Parrot")),
    Animal("🦩", _("Elegant Flamingo")),
    Animal("🦅", _("Keen Eagle")),
    Animal("🦀", _("Dancing Crab")),
    Animal("🐠", _("Shiny Fish")),
    Animal("🦎", _("Lively Lizard")),
    Animal("🐊", _("Smiling Crocodile")),
    Animal("🦡", _("Honest Badger")),
)
