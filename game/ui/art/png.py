"""A picture as the bytes of a file."""

import io

import pygame


def png_of(surface: pygame.Surface) -> bytes:
    # pygame never lets go of a file that it saves to, so only closing it frees the bytes.
    with io.BytesIO() as file:
        pygame.image.save(surface, file, "png")
        return file.getvalue()
