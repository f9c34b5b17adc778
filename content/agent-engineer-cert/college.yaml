kind: certification
slug: agent-engineer-cert
title: 智能体工程师认证
summary: 让智能体可靠、安全地完成任务。
tags: [智能体]
level: advanced
hours: 3
exam:
  duration: 45m
  draw: 30
  passScore: 80
  attempts: 3
  requireChapters: true
