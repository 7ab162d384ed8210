"""Fits a network in PyTorch, and gives its weights as the reader's NumPy takes them."""

from collections.abc import Callable, Sequence

import numpy as np
import torch
from torch import nn

from mineswooper.vision.convolution import Network
from mineswooper.vision.text import ALPHABET

Loss = Callable[[torch.Tensor, Sequence], torch.Tensor]


def glyph_loss(scores: torch.Tensor, glyphs: Sequence[int]) -> torch.Tensor:
    return nn.functional.cross_entropy(scores.flatten(1), torch.tensor(glyphs))


def text_loss(scores: torch.Tensor, texts: Sequence[str]) -> torch.Tensor:
    steps = scores[:, :, 0].permute(2, 0, 1).log_softmax(2)
    letters = torch.tensor([ALPHABET.index(letter) for text in texts for letter in text])
    lengths = [len(steps)] * len(texts), list(map(len, texts))
    return nn.functional.ctc_loss(steps, letters, *lengths, zero_infinity=True)


def fitted(
    network: Network, pictures: np.ndarray, labels: Sequence, loss_of: Loss, epochs: int, batch: int
) -> list[np.ndarray]:
    torch.manual_seed(0)
    dice, model = np.random.default_rng(0), _model(network).to(memory_format=torch.channels_last)
    steps = len(labels) // batch
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 4e-3, total_steps=epochs * steps, pct_start=0.15
    )
    for epoch in range(epochs):
        total = 0.0
        for chosen in dice.permutation(len(labels))[: steps * batch].reshape(steps, batch):
            seen = pictures[chosen]
            if dice.random() < 0.2:  # So that it does not lean on the usual colours.
                seen = seen[..., dice.permutation(3)]
            seen = network.normalised(np.ascontiguousarray(seen, np.float32))
            scores = model(torch.from_numpy(seen).permute(0, 3, 1, 2))
            loss = loss_of(scores, [labels[index] for index in chosen])
            optimiser.zero_grad()
            loss.backward()
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"Epoch {epoch + 1} of {epochs}: loss {total / steps:.4f}", flush=True)
    return _arrays(model.eval())


def _model(network: Network) -> nn.Sequential:
    parts, before = [], 3
    for height, width, stride, channels in network.layers[:-1]:
        convolution = nn.Conv2d(before, channels, (height, width), stride, bias=False)
        parts += [convolution, nn.BatchNorm2d(channels), nn.ReLU(inplace=True)]
        before = channels
    return nn.Sequential(*parts, nn.Conv2d(before, network.layers[-1].channels, 1))


def _arrays(model: nn.Sequential) -> list[np.ndarray]:
    fused = [
        nn.utils.fuse_conv_bn_eval(model[index], model[index + 1])
        for index in range(0, len(model) - 1, 3)
    ]
    arrays = []
    for layer in (*fused, model[-1]):
        arrays += [layer.weight.permute(0, 2, 3, 1).flatten(1), layer.bias]
    return [each.detach().numpy().astype(np.float16) for each in arrays]
