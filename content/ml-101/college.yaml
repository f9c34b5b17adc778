kind: course
slug: ml-101
title: 机器学习入门
summary: 亲手写出回归与分类模型。
tags: [机器学习]
level: beginner
hours: 3
