"""What every picture is made with: colours, shipped art, shapes, lettering and stickers."""
