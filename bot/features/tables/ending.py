"""End game, and the vote on it."""

from bot.discord_io.incoming.feature import Feature, OnClick
from bot.discord_io.incoming.request import Request
from bot.features.tables.controls import TableDo
from bot.features.tables.screens import ending_screen, leaving_screen, may_leave, vote_screen
from bot.play import endings
from bot.ui.controls import Do


class Ending(Feature):
    @OnClick(Do.END)
    async def confirm(self, request: Request, game_id: int) -> None:
        room, actor = await request.visit(game_id), request.actor
        seat = endings.voter(room, actor)
        if may_leave(room, seat) and not endings.can_be_ended(room, actor):
            await request.reply.send(leaving_screen(room))
            return
        endings.require_enough_voters(room, actor)
        await request.reply.send(ending_screen(room, seat, moderator=actor.is_moderator_of(room)))

    @OnClick(TableDo.END_VOTE)
    async def vote(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            endings.vote(room, request.actor)
        await request.reply.show(vote_screen(room))

    @OnClick(TableDo.UNVOTE)
    async def withdraw_vote(self, request: Request, game_id: int) -> None:
        async with request.edit(game_id) as room:
            voted = endings.withdraw_vote(room, request.actor)
        told = "Your vote is withdrawn." if voted else "You have no vote to withdraw."
        await request.reply.show([told])
