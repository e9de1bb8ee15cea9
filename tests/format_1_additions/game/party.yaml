format: 1
characters:
  - game: river-otters
    name: Sleek Holt
    stats: {paw: 11, tail: 11, nose: 6}
    breath: 1
    shells: 7
    home: Mill
    games_played: [Napping, Sliding]
    swim: Paddle
    items: [Pebble, Eel trap, Reed, Crayfish]
    also: [Pearl]
    method: roll
    seed: 4
    number: 1
    version: "1.1.0"
    uid: pqcfprtxhr
  - game: river-otters
    name: Eddy Holt
    stats: {paw: 7, tail: 8, nose: 5}
    breath: 4
    shells: 7
    home: Mill
    games_played: [Napping, Juggling]
    swim: Glide
    items: [Pebble, Eel trap, Sharp shell, Crayfish]
    also: [Pearl]
    method: roll
    seed: 4
    number: 2
    version: "1.1.0"
    uid: kkpjhwrrvs
    now: {shells: 12}
    log:
      - change: "Shells: 7 to 12"
        date: "2026-12-25"
        before: {}
games:
  - id: river-otters
    title: River Otters
    credit: A game for the tests.
    colour: "#2f5b7c"
    look: playful
    scores:
      paw: {name: Paw, track: true}
      tail: {name: Tail}
      nose: {name: Whiskers}
    methods:
      roll: {dice: "3d6kh2", swaps: 1}
      buy: {points: 21, min: 4, max: 10}
      assign:
        values: [9, 7, 5]
    numbers:
      breath: {name: Breath, roll: d6, track: true}
      shells: {name: Shells, value: 2, track: unlimited}
    derived:
      guard: {name: Guard, formula: "min(2, sum(items.guard))"}
      room: {name: Room, formula: "4 + tail // 3"}
    picks:
      home: {name: Home, table: homes}
      games_played: {name: Games, table: pastimes, count: 2}
      gift: {name: Gift, table: finds, when: "max(paw, tail, nose) <= 7"}
      swim: {name: Stroke, table: strokes, by: "1 + breath // 4", take: "1"}
    tables:
      homes:
        roll: "2d4"
        rows:
          "2-4":
            name: Weir
            add: {breath: 1, paw: 2}
          "5-7":
            name: Reeds
            items:
              - name: Bark vest
                guard: "1"
          "8":
            name: Mill
            text: You know the miller.
            rolls: [finds]
      pastimes:
        rows:
          "1": {name: Sliding}
          "2": {name: Juggling}
          "3": {name: Diving}
          "4": {name: Napping}
      finds:
        roll: d4
        rows:
          "1-3":
            name: Lure
            items:
              - name: Lure
          "4":
            name: Pearl
            add: {shells: 5}
        deck: true
      strokes:
        rows:
          "1":
            name: Paddle
            items:
              - name: Reed
              - name: Cork
          "2":
            name: Glide
            items:
              - name: Sharp shell
                damage: d4
      snacks:
        rows:
          "1": {name: Minnow}
          "2": {name: Crayfish}
    items:
      slots: room
      start:
        - name: Pebble
        - name: Eel trap
          slots: 2
      rolls: [snacks]
    tracks:
      chills: {name: Chills, boxes: 3}
    test: {name: Dare, roll: d12, succeeds: roll <= score}
    rules:
      - title: Dares
        text: Roll your score **or less**.
    names: [Sleek, Ripple, Eddy]
    surnames: [Holt]
    picture_data: "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAQDAwMDAgQDAwMEBAQFBgoGBgUFBgwICQcKDgwPDg4MDQ0PERYTDxAVEQ0NExoTFRcYGRkZDxIbHRsYHRYYGRj/2wBDAQQEBAYFBgsGBgsYEA0QGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBgYGBj/wAARCAAgAGADASIAAhEBAxEB/8QAHwAAAQUBAQEBAQEAAAAAAAAAAAECAwQFBgcICQoL/8QAtRAAAgEDAwIEAwUFBAQAAAF9AQIDAAQRBRIhMUEGE1FhByJxFDKBkaEII0KxwRVS0fAkM2JyggkKFhcYGRolJicoKSo0NTY3ODk6Q0RFRkdISUpTVFVWV1hZWmNkZWZnaGlqc3R1dnd4eXqDhIWGh4iJipKTlJWWl5iZmqKjpKWmp6ipqrKztLW2t7i5usLDxMXGx8jJytLT1NXW19jZ2uHi4+Tl5ufo6erx8vP09fb3+Pn6/8QAHwEAAwEBAQEBAQEBAQAAAAAAAAECAwQFBgcICQoL/8QAtREAAgECBAQDBAcFBAQAAQJ3AAECAxEEBSExBhJBUQdhcRMiMoEIFEKRobHBCSMzUvAVYnLRChYkNOEl8RcYGRomJygpKjU2Nzg5OkNERUZHSElKU1RVVldYWVpjZGVmZ2hpanN0dXZ3eHl6goOEhYaHiImKkpOUlZaXmJmaoqOkpaanqKmqsrO0tba3uLm6wsPExcbHyMnK0tPU1dbX2Nna4uPk5ebn6Onq8vP09fb3+Pn6/9oADAMBAAIRAxEAPwD7+oor43+MP7TniS98Ran4Z8AXUWm6TBI1sdVgKyXF3jcjtHICVSM5BVl+f5VYMudo3oYedeVomGIxEKEeaR9Za14o8M+G/I/4SLxFpOkfaN3k/wBoXcdv5u3G7bvIzjcucdMj1ry7WP2pfhBplik9lq2oazI0gQ29jYyI6jBO8mYRrjgDgk8jjGSPhG6urm+vpr29uJbm5nkaWaeZy7yOxyzMx5JJJJJ61FXqwyuC+NtnkzzWb+BJH2RrH7Y/hCCxR/D/AIS1u+uTIA0d88VogTByQ6GUk5xxtHUnPGDif8No/wDVNv8Ays//AGivlKit1l9BdPxZzvMa7+1+CPq3/htH/qm3/lZ/+0VraL+2T4Zn8/8A4SLwZq1ht2+T/Z9xHeb+u7dv8rbj5cY3ZyemOfjyih5fQf2fxYLMa6fxfgj7u0X9qr4Sar5/2681bRPL27f7Qsmfzc5zt8gyYxgZ3Y6jGecemeHfHXgzxb5a+GvFGk6nK8Aufs9vco0yRnHzPFnemCyghgCCcHBr8xaKxnldN/C2jeGa1F8STP1aor4X+G37TnjfwlfW1h4pupfEmh+YBN9qO+8iQlixjlJBc5YHEhbhAoKDkfcdrdW19Yw3tlcRXNtPGssM8Lh0kRhlWVhwQQQQR1rysRhp0HaR6uHxUK6vElr4M+MPwB8VeB/EWp6voOjy6h4UMjTwT2YaQ2cZ3OY5VJZwI1UgyHKkbSWBYqPvOijDYmVCV49QxOGjXjaXQ/KWiv0f8SfBf4W+Lb4Xut+DNPe5Mkkrz2u+0eV3ILNI0LKZCSM5bPU46nPlGsfsceEJ7FE8P+LdbsbkSAtJfJFdoUwcgIgiIOcc7j0IxzkevDM6UviujyKmV1Y/DZnxvRX07rH7GmuQWKP4f8caffXJkAaO+s3tECYOSHRpSTnHG0dSc8YOJ/wx98S/+g54U/8AAm4/+MVusbQf2jneBrr7J8+0V9Bf8MffEv8A6DnhT/wJuP8A4xWrov7G3iafz/8AhIvGek2G3b5P9n28l5v67t2/ytuPlxjdnJ6Y5HjaC15gWCrvTlPmiivsPRf2NvDMHn/8JF4z1a/3bfJ/s+3js9nXdu3+buz8uMbcYPXPHpfh39n/AOEnhvy5LfwfaX9wsAgebVC155vTLmOQmMOSucqq4yQMA4rGeZUY7XZvDLK0visj43+G3wU8b/Eq+tpbDTpbHQ3kAm1m6TbCqZYMYwSDMQUZcJnDYDFQcj9CdL02y0XQ7LR9Ng8iysoEtreLcW2RooVVyxJOAAMkk1borycTipV3rokevhcJHDp21bP/2Q=="
# Edit freely. This checksum keeps your edits from being replaced: sheetgen-4e8cae7f7f55134928d2
