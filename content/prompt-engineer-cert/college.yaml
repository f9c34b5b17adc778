kind: certification
slug: prompt-engineer-cert
title: 提示词工程师认证
summary: 把需求写成清楚、可靠、经得起评测的提示词。
tags: [大模型]
level: beginner
hours: 3
exam:
  duration: 45m
  draw: 30
  passScore: 80
  attempts: 3
  requireChapters: true
