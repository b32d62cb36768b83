"""Gives a framework, on a fake model, the tool that a README defines: frameworks.py HEADING CODE.

In each conversation the framework pauses before the tool, and that one saved state is resumed twice.
"""

import asyncio
import json
import sys
from types import SimpleNamespace

import countersign

ARGUMENTS = {"order": "1042", "amount": "49.90"}


async def openai_agents(define, conversation):
    from agents import Agent, Runner, RunState, function_tool, set_tracing_disabled
    from agents.testing import ScriptedModel, assistant_message, function_call
    from agents.tool_context import ToolContext

    set_tracing_disabled(True)
    refund = define(function_tool=function_tool, ToolContext=ToolContext)
    refund.needs_approval = True
    steps = [[function_call("refund", ARGUMENTS, call_id="call-1")], *[[assistant_message("Finished.")]] * 2]
    agent = Agent(name="shop", model=ScriptedModel(steps), tools=[refund])
    saved = (await Runner.run(agent, "Go.", context={"chat": conversation})).to_state().to_json()
    for _ in range(2):
        state = await RunState.from_json(agent, saved)
        state.approve(*state.get_interruptions())
        await Runner.run(agent, state)
        yield agent.model.last_call.input[-1]["output"]


async def langchain(define, conversation):
    from langchain.agents import create_agent
    from langchain.agents.middleware import HumanInTheLoopMiddleware
    from langchain.messages import AIMessage
    from langchain.tools import ToolRuntime, tool
    from langchain_core.language_models import GenericFakeChatModel
    from langgraph.checkpoint.memory import InMemorySaver
    from langgraph.types import Command

    class Model(GenericFakeChatModel):
        def bind_tools(self, tools, **options):
            return self

    call = AIMessage("", tool_calls=[{"name": "refund", "args": ARGUMENTS, "id": "call-1"}])
    agent = create_agent(
        Model(messages=iter([call, "Finished.", "Finished."])),
        [define(tool=tool, ToolRuntime=ToolRuntime)],
        middleware=[HumanInTheLoopMiddleware({"refund": True})],
        checkpointer=InMemorySaver(),
    )
    thread = {"configurable": {"thread_id": conversation}}
    agent.invoke({"messages": ["Go."]}, thread)
    saved = agent.get_state(thread).config
    for _ in range(2):
        yield agent.invoke(Command(resume={"decisions": [{"type": "approve"}]}), saved)["messages"][-2].content


async def pydantic_ai(define, conversation):
    from pydantic_ai import Agent, DeferredToolRequests, DeferredToolResults, ModelResponse, RunContext
    from pydantic_ai.messages import ModelMessagesTypeAdapter, TextPart, ToolCallPart
    from pydantic_ai.models.function import FunctionModel

    parts = iter([ToolCallPart("refund", ARGUMENTS, "call-1"), TextPart("Finished."), TextPart("Finished.")])
    agent = Agent(FunctionModel(lambda *_: ModelResponse([next(parts)])), output_type=[str, DeferredToolRequests])
    define(agent=SimpleNamespace(tool=agent.tool(requires_approval=True)), RunContext=RunContext)
    saved = (await agent.run("Go.", conversation_id=conversation)).all_messages_json()
    for _ in range(2):
        history = ModelMessagesTypeAdapter.validate_json(saved)
        approval = DeferredToolResults(approvals={"call-1": True})
        result = await agent.run(message_history=history, deferred_tool_results=approval)
        yield result.all_messages()[-2].parts[0].content


FRAMEWORKS = {"OpenAI Agents SDK": openai_agents, "LangChain": langchain, "Pydantic AI": pydantic_ai}


def no_gate(*_, **__):
    return lambda function: function


async def converse(conversation, gate):
    payments = []

    def pay(order, amount):
        payments.append({"order": order, "amount": amount})
        return "Paid."

    def define(**imports):
        names = {"gate": gate, "pay": pay, **imports}
        exec(sys.argv[2], names)  # noqa: S102
        return names["refund"]

    told = [text async for text in FRAMEWORKS[sys.argv[1]](define, conversation)]
    return {"payments": payments, "told": told}


async def main():
    gates = {"ungated": no_gate, "approved": countersign.gate, "rejected": countersign.gate}
    print(json.dumps({name: await converse(name, gate) for name, gate in gates.items()}))


asyncio.run(main())
