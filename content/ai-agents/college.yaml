kind: course
slug: ai-agents
title: 智能体与工具调用
summary: 写出会用工具、懂得停下的智能体。
tags: [智能体]
level: intermediate
hours: 3
