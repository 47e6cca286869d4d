"""How a guest shows that it has a key, without giving the key away."""

import hmac
import secrets
from dataclasses import dataclass

from game.net.messages import Hello
from game.storage.lan_keys import GivenKey

CHALLENGE_HEADER = "Ortus-Challenge"
"""The host's answer to each knock has a new one, so that no proof is good twice."""


def new_secret() -> str:
    return secrets.token_hex(32)


def _signed(secret: str, text: str) -> str:
    return hmac.new(secret.encode(), text.encode(errors="replace"), "sha256").hexdigest()


def proof(secret: str, challenge: str, called: str) -> str:
    """It names the place that was called, so that another host cannot pass it on to the real one."""
    return _signed(secret, f"guest {called} {challenge}")


def mark(secret: str) -> str:
    """How a host says which key it knows a guest by."""
    return _signed(secret, "host")


@dataclass(frozen=True)
class Call:
    """A guest's first words, and what the host knows of their connection."""

    hello: Hello
    computer: str
    challenge: str = ""
    answered_at: str = ""

    @property
    def forwarded_from(self) -> str:
        return "" if self.hello.called == self.answered_at else self.hello.called

    def proves(self, key: GivenKey | None) -> bool:
        if key is None or self.forwarded_from not in ("", key.forwarded_from):
            return False
        right = proof(key.secret, self.challenge, self.hello.called or self.answered_at)
        return any(hmac.compare_digest(right, each) for each in self.hello.proofs)
