extension StockPhrases {
    /// None makes a verb agree with `{x}`, which may be one thing or several.
    static let english: Stock = [
        .greeting(.friendly):
            "Hello, and welcome. I'm {a}. | Hi there, it's good to have you with us. I'm {a}.",
        .greeting(.lively):
            "Hey everyone, we have a good one for you! I'm {a}. | Here we go! You're with {a}.",
        .greeting(.serious):
            "Welcome to the programme. My name is {a}. | Thank you for joining us. This is {a}.",
        .introduction(.deepDive): """
        And I'm {b}. Today we're taking a close look at “{x}”.
        I'm {b}, and we're digging into “{x}”.
        """,
        .introduction(.brief): """
        And I'm {b}. Here is the short version of “{x}”.
        I'm {b}, and this is a quick briefing on “{x}”.
        """,
        .introduction(.debate): """
        And I'm {b}. We're putting “{x}” to the test, and neither of us will let the other off lightly.
        I'm {b}, and I've come to argue about “{x}”.
        """,
        .introduction(.interview): """
        Thanks for having me, {a}. I'm {b}, and I've been reading up on “{x}”.
        Glad to be here, {a}. I'm {b}, and I'll take your questions on “{x}”.
        """,
        .agenda: "Along the way, we'll get to {x}. | Later on, we'll cover {x}.",
        .start: """
        Let's start with {x}. What do we need to know first?
        First up, {x}. Set the scene for us.
        """,
        .transition: """
        Let's move on to {x}. | That brings us to {x}. | Now I'd like to hear about {x}.
        Next on my list: {x}. | Shall we turn to {x}? | I also want to get into {x}.
        Time to talk about {x}. | Over to you for {x}. | We haven't touched on {x} yet.
        Let's spend a moment on {x}. | Then there's the matter of {x}. | Take us into {x}.
        My notes say {x} next. | Let's change direction, and look at {x}. | On we go, to {x}.
        I promised we'd come to {x}. | Can we take up {x} now? | Here's another side of it: {x}.
        Which leads us nicely to {x}. | We shouldn't skip {x}. | Let's see what there is on {x}.
        Now for {x}. | I'd like to make room for {x}. | Our next stop: {x}. | Let's pick up with {x}.
        That clears the way for {x}. | From there, let's go to {x}. | I've been waiting to ask about {x}.
        One more thread to follow: {x}. | Let's give some time to {x}. | How about we tackle {x}?
        With that in mind, on to {x}. | It seems a good moment for {x}. | Let's keep going with {x}.
        Something different now: {x}. | We still have {x} to cover.
        """,
        .definition: """
        What {be} {x}, exactly? | Hold on, what {be} {x}? | For anyone new to this, what {be} {x}?
        How would you describe {x}? | What do we mean by {x}? | Can you define {x} for me?
        """,
        .about: """
        What about {x}? | Tell me about {x}. | What should we know about {x}? | And how about {x}?
        What does the source say about {x}? | Can you say more about {x}? | I'm curious about {x}.
        What did you find on {x}? | Help me understand {x}. | Is there anything on {x}?
        Walk me through {x}. | What's the story with {x}? | Where do we stand on {x}?
        I wanted to ask about {x}. | What stood out to you about {x}? | Fill me in on {x}.
        What's worth noting about {x}? | Could you explain {x}? | I keep wondering about {x}.
        How should I think about {x}? | What can you tell us about {x}? | Let's not forget {x}.
        What happens when it comes to {x}? | Do we learn anything about {x}? | Give me the gist of {x}.
        What's the key point about {x}? | Say a word about {x}. | Listeners may be asking about {x}.
        What have you got on {x}? | How does this relate to {x}? | I made a note to ask about {x}.
        What are we told about {x}? | Shed some light on {x} for me. | Anything to add about {x}?
        What would you tell a beginner about {x}? | Talk us through {x}.
        """,
        .aboutWith(.year): """
        Is there a date to go with {x}? | Where are we in time, with {x}? | Give me some history on {x}.
        What's the timeline for {x}?
        """,
        .aboutWith(.number): """
        Do we have any figures on {x}? | What do the numbers say about {x}? | Can you put a number on {x}?
        """,
        .challenge: """
        I'm not convinced yet. What about {x}? | Let me push back, and ask about {x}.
        A sceptic would bring up {x}. | Fine, but how do you account for {x}? | Make your case on {x}.
        I'd want to see the evidence on {x}. | That still leaves the question of {x}.
        You'll have to persuade me about {x}. | Aren't you glossing over {x}? | I have my doubts about {x}.
        """,
        .prompt(.contrast): """
        Is there a catch? | It can't be that simple, can it? | I sense a "but" coming. | Is that the whole story?
        """,
        .prompt(.example):
            "Do you have an example? | Can you make that concrete? | What does that look like in practice?",
        .prompt(.cause): "Why is that? | What's behind it? | Do we know the reason?",
        .prompt(.year):
            "Can you give us a date? | What else is on the timeline? | Take me through the history.",
        .prompt(.number): "Are there numbers for this? | Give me a sense of scale. | Any figures to go on?",
        .prompt(.plain): """
        Go on. | What else? | Tell me more. | I see. What comes next? | Is there more to it? | Keep going.
        Right, I'm with you so far. | And beyond that? | Okay. What else should we know? | That helps. Carry on.
        Anything else here? | Good to know. What's the next piece?
        """,
        .recap: "Before we go, a quick recap. | Let's sum up.",
        .secondPoint: "Here's what stayed with me. | I'd add this one.",
        .lastPoint: "And one last thing to take away. | Finally, keep this in mind.",
        .closing(.friendly): """
        That's our look at “{x}”. The sources are in the show notes.
        We'll leave “{x}” there. You'll find the sources in the show notes.
        """,
        .closing(.lively): """
        And that's “{x}”! Check the show notes for the sources.
        What a ride that was! For more on “{x}”, the sources are in the show notes.
        """,
        .closing(.serious): """
        That concludes our discussion of “{x}”. The sources are listed in the show notes.
        This has been “{x}”. For the sources, see the show notes.
        """,
        .goodbye: "Thanks for listening. | Until next time.",
    ]
}
